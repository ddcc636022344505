version: 1
kind: fix
title: A flush that can be trusted
lesson: production
position: 1565
difficulty: 5
prompt: |
  `createBatcher(send)` collects items with `add(item)`. `flush()` sends what has been collected,
  as one array, through `send(items)`, which returns a promise.

  - `flush()` resolves only when every item added before the call has been sent and acknowledged.
  - Only one `send` is in flight at a time, and none is empty. Items go once each, in order.
  - Everything that has gathered during one `send` goes in the next.
  - If a `send` fails, the flush that was waiting for it rejects, and its items go first in the next batch.

  This version loses items when calls overlap. Make all four rules hold.
hints:
  - >-
    An item is added while a `send` is in flight, and `flush` is called again. Which promise does
    that caller get, and what happens to the item?
  - >-
    Take the items out of the buffer when the send starts, not when it ends. A flush that arrives
    during a send needs a send after that one.
  - >-
    Chain every flush behind the one before. When its turn comes it takes whatever is there, which
    may be nothing. On failure, `unshift` the batch.
explanation: |
  There were two faults, both from state that changed during an `await`. A second `flush` was
  handed the promise of a send that did not hold its item. And emptying the buffer after the send
  threw away whatever had been added meanwhile.

  In the solution each flush waits for its turn, and then takes the whole buffer in one
  synchronous step. Several flushes that queue behind one send still cause only one more: the
  first takes everything, and the others find nothing, yet resolve only after it. A failed batch
  goes back to the front, so a flush behind it sends those items again before it resolves.
  Databases call this group commit.
