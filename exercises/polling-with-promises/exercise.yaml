version: 1
kind: predict
title: Polling with await
lesson: polling
position: 315
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - Which of the two pauses lets the event loop turn?
  - >-
    Awaiting a settled promise costs one microtask, and all microtasks run before any immediate.
decoys:
  - promise saw it on try 1
  - immediate saw it on try 2
  - immediate gave up
explanation: >-
  The `promise` poller makes all three tries in one run of microtasks, before the loop has begun,
  so it cannot see the flag change. The `immediate` poller's pause is an immediate queued behind
  the one that sets the flag, so its first try succeeds.
