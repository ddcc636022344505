version: 1
kind: predict
title: Twins, and an immediate
lesson: timers
position: 715
difficulty: 3
tier: race
prompt: What does this program print?
hints:
  - Each timer counts from its own start, in whole milliseconds.
  - What if the clock ticks between the two calls?
decoys:
  - third timer
explanation: >-
  Usually both timers start in the same millisecond and fire in one pass, ahead of the immediate.
  If the clock ticks between the two calls, the second is due 1 ms later, and the loop can go
  round through check first.
