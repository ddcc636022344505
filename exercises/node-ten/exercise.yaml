version: 1
kind: predict
title: As it was on Node 10
lesson: myths
position: 2005
difficulty: 3
tier: guaranteed
node: 10
prompt: Many articles describe Node 10. What does this program print there?
hints:
  - Node 10 ran a whole batch of immediates in one call from C++.
  - Ticks and microtasks ran only when that call returned.
decoys:
  - immediate 3
explanation: >-
  Before Node 11, the queues were emptied after the batch and not after each callback. Both
  immediates run, then the tick, then the promise job.
