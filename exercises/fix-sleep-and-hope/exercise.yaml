version: 1
kind: fix
title: Sleep and hope
lesson: blocking
position: 250
difficulty: 1
prompt: |
  `greet(findName, callback)` asks `findName` for a name, and should call back with `Hello,
  <name>`. It works on its author's laptop, where the lookup never takes 50 ms.

  Make it right however long the lookup takes. Both callbacks are error-first: if `findName`
  fails, hand its error on. Call back exactly once.
hints:
  - >-
    What does `name` hold if the lookup takes 51 ms? Would a longer timer cure that, or only make
    it rarer?
  - >-
    There is one place in the program where the name is certain to have arrived.
  - >-
    Delete the timer, and call `callback` from inside the function that you give to `findName`.
    Check `error` first.
explanation: |
  A timer says how much time has passed, and nothing about whether other work has finished. A busy
  disk or a full thread pool can outlast any delay, and on a good day the caller waits 50 ms for
  nothing.

  The lookup's own callback runs exactly when the result exists, so the rest of the work belongs
  in there. The `return` after `callback(error)` matters: without it, a failure calls back twice.
