version: 1
kind: predict
title: Timeout against immediate
lesson: races
position: 1305
difficulty: 1
tier: race
prompt: What does this program print?
hints:
  - A zero delay is really 1 ms.
  - The loop begins by running the timers that are due. Has the clock ticked by then?
decoys:
  - tick
explanation: >-
  If the millisecond clock ticks between `setTimeout` and the loop's first look at the timers, the
  timer is due and runs first. If not, the loop goes on to check. Both happen in everyday runs.
