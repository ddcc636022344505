version: 1
kind: fix
title: The timeout that outstays its work
lesson: timers
position: 755
difficulty: 3
prompt: |
  `withTimeout(promise, ms)` settles as `promise` does, or rejects with `Error('timed out')` after
  `ms`.

  The results are right, yet a script that uses it with a one-minute limit hangs for a minute
  after its work is done. Let the process end as soon as `promise` has settled, either way. While
  it is pending, the timeout must still fire, even if nothing else keeps the process alive.
hints:
  - >-
    `Promise.race` ignores the loser. It does not cancel it. What keeps the loop alive?
  - >-
    `unref()` is tempting, but a pending promise keeps nothing alive: the process would end before
    the timeout.
  - >-
    Keep the timer's handle, and clear it in a `finally`.
explanation: |
  A referenced timer keeps the loop alive until it fires or is cleared, whether or not anyone
  still cares. In a server the same leak holds one timer, and all that its closure refers to, for
  every request.

  Clear it on both paths. `unref()` is the wrong cure: if the work is stuck on something that
  holds no handle, Node sees nothing alive and exits in silence, in just the case that the timeout
  was written for.
