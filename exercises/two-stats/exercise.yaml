version: 1
kind: predict
title: Two jobs, four threads
lesson: thread-pool
position: 405
difficulty: 2
tier: race
prompt: What does this program print?
hints:
  - Jobs start in the order in which they were submitted. On how many threads?
  - Nothing makes one thread finish before another.
decoys:
  - both done
explanation: >-
  Each `stat` gets a thread of its own, and callbacks run in the order in which the jobs finish.
  The first usually wins, having a head start of microseconds, but the operating system can pause
  either thread at any time. Both orders are real.
