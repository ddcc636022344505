version: 1
kind: predict
title: Top-level await
lesson: modules-and-errors
position: 1415
difficulty: 3
tier: guaranteed
prompt: This is an ES module. What does it print?
hints:
  - The body starts inside a microtask, and `await null` queues another.
  - The second `await` waits for an immediate that is queued behind the first.
decoys:
  - after tick
explanation: >-
  `await null` resumes within the same run of microtasks, so the tick is still waiting. The second
  `await` really suspends the module: the tick runs, then both immediates in order, and the module
  resumes straight after its own.
