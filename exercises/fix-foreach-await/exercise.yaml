version: 1
kind: fix
title: The total that is always 0
lesson: promises
position: 1250
difficulty: 2
prompt: |
  `totalSize(names, sizeOf)` should resolve with the sum of the sizes. `sizeOf(name)` returns a
  promise.

  It always gives 0. Mend it, and keep all the lookups in flight together. If one rejects,
  `totalSize` rejects with that error.
hints:
  - >-
    `await` pauses the arrow function that it is in. Does `forEach` wait for that function's
    promise?
  - >-
    `map` keeps the promises, and `Promise.all` waits for them.
  - >-
    In `total += await …`, `total` is read before the pause. Collect the sizes first, then add
    them up.
explanation: |
  `forEach` throws away the promises that its callback returns, so `return total` ran before any
  size had arrived.

  A second fault hides behind the first. `total += await x` reads `total`, pauses, and then adds
  to the value that it read. All the callbacks read 0, so the last to finish overwrites the
  others. Waiting for all the sizes and adding them in one go leaves no pause between a read and a
  write.
