version: 1
kind: predict
title: Tick against promise, in a module
lesson: modules-and-errors
position: 1405
difficulty: 2
tier: guaranteed
prompt: This is an ES module. What does it print?
hints:
  - Node's module loader is written with promises. What is the body running inside?
  - A microtask queue that is already running goes on until it is empty.
decoys:
  - import
explanation: >-
  The body of a module runs as part of a microtask. When it ends, that queue carries on with the
  promise job, and the tick has to wait. The same lines as CommonJS print the tick first.
