version: 1
kind: predict
title: A read with a head start
lesson: thread-pool
position: 410
difficulty: 3
tier: guaranteed
prompt: >-
  The script blocks for 30 ms, ample time to read a small file. What does it print on Node 24?
hints:
  - '`readFile` is not one job. How many system calls does it take to read a file?'
  - >-
    Open, stat, read, close: each is submitted by the main thread when it hears that the last has
    finished.
decoys:
  - read failed
explanation: >-
  Only the `open` runs while the script blocks. Each further step is submitted from the poll phase
  and is heard of one iteration later, at the soonest. The callback therefore comes in the fourth
  iteration, and both immediates have run by the second.
