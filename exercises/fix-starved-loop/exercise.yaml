version: 1
kind: fix
title: A pause that lets nobody in
lesson: production
position: 1555
difficulty: 3
prompt: |
  `mapInSlices(items, work)` resolves with `work(item)` for each item, in order. `work` is
  synchronous and slow, so the function pauses after every ten items to let the server answer
  other requests.

  The server still freezes until the whole list is done. Let the loop turn at least once for every
  ten items.
hints:
  - >-
    Where does the rest of an async function wait after `await null`? When does the loop get past
    that queue?
  - >-
    A tick is no better. The pause has to end in one of the loop's own phases.
  - >-
    Await a promise that `setImmediate` resolves. `node:timers/promises` has one ready.
explanation: |
  Awaiting something that is already settled queues a microtask, and the loop does not move until
  the microtasks have run out. So the pause gave way to other promise jobs only, and never to
  timers or I/O.

  An immediate resumes the work in the check phase, and one that is set there waits for the next
  iteration, with timers and poll in between. A zero timer works too, but idles for a millisecond
  at each pause.
