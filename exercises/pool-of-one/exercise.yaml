version: 1
kind: predict
title: A pool of one thread
lesson: thread-pool
position: 415
difficulty: 4
tier: guaranteed
prompt: >-
  The pool has not been used yet, so the first line does give it a single thread. What does this
  program print on Node 24?
hints:
  - With one thread, jobs finish in the order in which they were submitted.
  - '`readFile` submits only its `open` now. Where in the queue does its next step land?'
decoys:
  - hash failed
explanation: >-
  The queue starts as open, hash, stat. When the open has finished, the read's second step goes to
  the back, behind the other two. So the quick `stat` waits for the slow hash, and the read,
  started first, ends last.
