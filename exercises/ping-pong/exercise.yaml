version: 1
kind: predict
title: Two queues feed each other
lesson: ticks-and-microtasks
position: 1125
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - Each queue is run until it is empty, with whatever is added meanwhile.
  - Ticks, then microtasks, then ticks again, until both are empty.
decoys:
  - tick 4
explanation: >-
  The tick queue runs dry first, taking `tick 2` with it. The microtask queue then holds `micro 1`
  and `micro 2`, and gains `micro 3`. `tick 3` starts a second round, and only then may the loop
  turn.
