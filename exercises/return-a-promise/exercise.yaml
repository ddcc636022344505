version: 1
kind: predict
title: Three ways to return
lesson: promises
position: 1220
difficulty: 4
tier: guaranteed
prompt: What does this program print?
hints:
  - Count the jobs before each function's own promise is fulfilled.
  - >-
    A value takes none. An `await` takes one. Adopting a promise takes two: one to call its
    `then`, and one for that callback.
decoys:
  - undefined
explanation: >-
  `returnsValue` is fulfilled at once, and `awaitsPromise` after one job. `returnsPromise` must
  adopt the promise that it returned, which costs two. So `return await` is quicker than a plain
  `return`.
