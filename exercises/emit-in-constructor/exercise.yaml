version: 1
kind: predict
title: Emitted too soon
lesson: ticks-and-microtasks
position: 1120
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - '`emit` is an ordinary synchronous call.'
  - It calls the listeners that exist at that instant, and keeps nothing.
decoys:
  - created
explanation: >-
  Nobody is listening while the constructor runs, so `created` is lost. `running` is delivered
  inside the `emit` call. The tick waits for the script to end, which gives the caller time to
  subscribe: that is what `nextTick` is for.
