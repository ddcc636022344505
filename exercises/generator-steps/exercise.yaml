version: 1
kind: predict
title: An async generator against a ruler
lesson: promises
position: 1230
difficulty: 5
tier: guaranteed
prompt: What does this program print?
hints:
  - '`yield x` in an async generator is `yield await x`.'
  - >-
    Each value costs two jobs: the generator's await, then the loop's. Running off the end has
    nothing to await.
decoys:
  - '6'
explanation: >-
  Each `yield` awaits its value, and the loop then awaits the result of `next()`: two jobs for a
  letter. The last `next()` is settled at once, so `done` takes one more. The generator started
  first, so within each round its job runs ahead of the ruler's.
