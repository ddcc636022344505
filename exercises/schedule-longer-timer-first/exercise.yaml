version: 1
kind: schedule
title: Ten before five
lesson: timers
position: 750
difficulty: 2
prompt: |
  The file is written after 5 ms and closed after 10, so the write comes first. Or does it? Make
  the program write to a closed file.
hints:
  - >-
    Making the whole loop late does not help: these two would still run by deadline.
  - >-
    A deadline is the delay plus the time at which `setTimeout` was called. The two calls need not
    happen at the same time.
  - >-
    Lose 5 ms or more just before the second timer starts.
explanation: |
  Each timer reads the clock when it is set. If the process loses 5 ms between the two calls, to
  garbage collection or to another process, the 5 ms timer is due no sooner than the 10 ms one,
  which was there first.

  Setting the shorter one first would cure this program, but not [every
  program](/exercises/schedule-jump-the-queue/). When one step depends on another, start it from
  that step.
