version: 1
kind: fix
title: Sometimes synchronous
lesson: ticks-and-microtasks
position: 1150
difficulty: 2
prompt: |
  `cached(fetchOne)` returns a function `get(key, callback)` that remembers what it has fetched.
  Callers rely on one thing: the lines after `get(…)` run **before** the callback does.

  That holds the first time a key is asked for, and not the second. Make it hold always, without
  fetching a known key again.
hints:
  - >-
    Follow the path for a key that is already in the cache. What is on the stack when `callback`
    runs?
  - >-
    The value is ready, but the caller is not. Put the call off until the current code has
    finished.
  - >-
    `process.nextTick(callback, null, value)` does that without a turn of the loop.
explanation: |
  A function that calls back at once on some days and later on others gives its caller two orders
  to get right, and tests usually meet only one. Here the callback ran before the caller had
  finished setting up, but only on a warm cache.

  Deferring the fast path makes the order the same both ways. A tick is the cheapest way;
  `queueMicrotask` and `setImmediate` are right too. `then` callbacks are always deferred for this
  very reason.
