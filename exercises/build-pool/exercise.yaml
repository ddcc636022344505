version: 1
kind: build
title: "Build a loop 7: the thread pool"
lesson: thread-pool
position: 2087
difficulty: 4
prompt: |
  Carry on from your answer to [part 6](/exercises/build-poll/). There are only `kernel.threads`
  threads, and `kernel.start` throws when all are busy. Queue the jobs that do not fit, and start
  them, first in, first out, as threads come free.
hints:
  - >-
    Count the free threads, and keep an array of the jobs that wait for one.
  - >-
    There are two moments at which a job may be able to start: when it is submitted, and when
    `wait` returns.
  - >-
    Let every job go through the queue. Otherwise one that is submitted from a callback can jump
    ahead of those that have waited.
explanation: |
  The pool is a counter and a queue, and it does not know a quick job from a slow one. With one
  thread free, a `stat` overtakes three hashes. With none, it waits for a whole hash, although the
  main thread is idle. That is how password hashing slows down file reads.

  In libuv the threads take their next job themselves, so the queue moves even while JavaScript is
  blocking the main thread. Yours moves only in poll.
