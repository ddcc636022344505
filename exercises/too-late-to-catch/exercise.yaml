version: 1
kind: predict
title: A handler that comes late
lesson: modules-and-errors
position: 1420
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - When does Node decide that a rejection is unhandled?
  - As soon as the tick and microtask queues are both empty.
decoys:
  - unhandled b
explanation: >-
  `b` gets its handler from a tick, before the queues run out, so it is in time. `a` still has
  none at that point and is reported. Its `catch` runs later all the same; without the listener
  the process would have crashed first.
