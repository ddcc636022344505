version: 1
kind: predict
title: What is fixed inside a race?
lesson: races
position: 1325
difficulty: 3
tier: race
prompt: What does this program print?
hints:
  - The timer and the immediate race. Do the jobs that they queue?
  - Ticks and microtasks run straight after the callback that queued them.
decoys:
  - exit
explanation: >-
  There are two orders, and no more. Whichever callback wins, its own tick or promise job follows
  at once, before the other callback starts.
