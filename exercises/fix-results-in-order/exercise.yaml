version: 1
kind: fix
title: Results in the order asked
lesson: thread-pool
position: 455
difficulty: 2
prompt: |
  `fetchAll(keys, fetchOne, callback)` should call back once, with the value of each key **in the
  order of `keys`**. `fetchOne(key, callback)` is error-first, and never fails here.

  Its tests pass nearly every time. Make it right every time, and keep all the fetches in flight
  together. An empty list gives an empty result.
hints:
  - >-
    `push` puts a value where the next free place is. What decides which callback gets there
    first?
  - >-
    Each fetch knows its own index. Store its value there.
  - >-
    `values.length` is no count of the answers once you assign by index: setting `values[2]` makes
    it 3. Count them yourself, and treat the empty list apart.
explanation: |
  Jobs start in the order that you submit them, and finish in any order, because they run side by
  side. `push` records the finishing order.

  Give each result its own slot, and count how many are outstanding. That is all that
  `Promise.all` does. Fetching one key after another also gives the right order, but takes the sum
  of the latencies where this takes the longest.
