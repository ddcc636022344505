version: 1
kind: predict
title: A tick from a promise job
lesson: ticks-and-microtasks
position: 1110
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - Does a tick have a higher priority, or only an earlier turn?
  - V8 runs microtasks until there are none left. Node cannot step in between two.
decoys:
  - promise 3
explanation: >-
  The tick is queued while the microtask queue is being emptied. That goes on until the queue is
  empty, `promise 2` included, and only then does Node look at its ticks again.
