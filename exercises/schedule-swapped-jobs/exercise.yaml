version: 1
kind: schedule
title: Second asked, first answered
lesson: thread-pool
position: 450
difficulty: 1
prompt: |
  This program builds a page from two lookups, and it passes its tests. You are the scheduler:
  leave the code alone, and choose what the machine does. Make it print `body, header`.
hints:
  - >-
    Both `stat` calls are on the pool at once, each on its own thread.
  - >-
    Nothing makes the first thread finish first. In the poll phase, have the second job call back
    first.
explanation: |
  Jobs are started in order and delivered in the order that they finish. Two threads that do the
  same small job usually finish in turn, which is why the tests pass. It takes no delay at all for
  them to swap, only the operating system running the second thread first.

  Store each result under its own index, or use `Promise.all`.
