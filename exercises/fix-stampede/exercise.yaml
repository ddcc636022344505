version: 1
kind: fix
title: One fetch for many callers
lesson: promises
position: 1255
difficulty: 3
prompt: |
  `memoise(fetchOne)` returns an async `get(key)` that should fetch each key only once. Under
  load, the back end sees the same key many times over.

  Make callers who ask for a key while it is being fetched share that fetch. Different keys are
  still fetched together. A failure reaches everyone who was waiting and is **not** remembered:
  the next call tries again.
hints:
  - >-
    Between the `has` and the `set` there is an `await`. What does a second caller find in the map
    during it?
  - >-
    Something exists from the first moment that stands for the value. Store that.
  - >-
    Put the promise in the map before any pause, and delete it from the map if it rejects.
explanation: |
  One thread rules out two callbacks running at once. It does not rule out another callback
  running during your `await`. The check and the update were on opposite sides of one, so every
  caller who came in between also missed.

  Storing the promise puts both in one synchronous stretch. The price is that a rejected promise
  would be served for ever, so it is removed when it fails.
