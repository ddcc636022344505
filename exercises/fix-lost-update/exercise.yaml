version: 1
kind: fix
title: The deposit that vanished
lesson: races
position: 1360
difficulty: 4
prompt: |
  `createBank(store)` returns `deposit(account, amount)`, which reads a balance with
  `store.get(account)` and writes it back with `store.set(account, balance)`. All three return
  promises.

  Two deposits to one account can lose one of them. Make every deposit count. Deposits to
  **different** accounts must not wait for each other, and a deposit that fails must reject
  without harming those behind it.
hints:
  - >-
    Write out two deposits side by side. What has each read by the time that either writes?
  - >-
    A deposit must not start until the one before it, on the same account, has ended. A promise
    can stand for that moment.
  - >-
    Keep a map from each account to the promise of its last deposit, and chain on it. Store a
    version that cannot reject.
explanation: |
  Read, pause, write is a race even on one thread: both deposits read the old balance, and the
  second write erases the first.

  A chain of promises for each account is a lock with a fair queue. Each deposit takes the tail
  and puts itself there in one synchronous step, so nothing can come between. The stored tail
  swallows errors, or one failure would reject every later deposit; the caller gets the promise
  that does not. One chain for the whole bank would be safe too, but would make every customer
  wait for every other.
