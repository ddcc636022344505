version: 1
kind: fix
title: Keep every slot busy
lesson: production
position: 1560
difficulty: 4
prompt: |
  `mapLimit(items, limit, work)` resolves with the result of `work(item)` for each item, in the
  order of `items`. `work` returns a promise, and never fails here.

  At most `limit` may be in flight. This version obeys that, but one slow item leaves the other
  slots idle. Start the next item as soon as **any** slot is free.
hints:
  - >-
    A batch is as slow as its slowest member. Think of slots, not of batches.
  - >-
    Let each slot be a small async loop that takes the next item whenever it has finished one.
  - >-
    Start `limit` such loops over one shared index, store each result at its item's index, and
    wait for all the loops.
explanation: |
  `Promise.all` over a batch waits for the slowest member before anything new starts. libuv's pool
  does better, and so can you: a fixed number of workers take from one queue.

  The shared index needs no lock, because reading and advancing it happen with no `await` between
  them. Copy it into a constant before the pause, though: by the time the result arrives, other
  workers have moved it on.
