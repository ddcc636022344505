version: 1
kind: build
title: "Build a loop 2: timers"
lesson: timers
position: 2082
difficulty: 3
prompt: |
  Write `setTimeout`, `clearTimeout` and `run`. Real programs will be run on your loop, and must
  print what Node printed when they were recorded.

  `run(main)` calls `main`, and returns when no timer is left. It is synchronous: the only way to
  pass time is `kernel.wait(ms)`, and a loop that wakes every millisecond to look is refused. A
  delay below 1 counts as 1. Timers with the same deadline run in the order that they were set.

  Paste in your heap from [part 1](/exercises/build-heap/).
hints:
  - >-
    Store a deadline, `kernel.now() + delay`, and not the delay. Break ties with a counter.
  - >-
    One turn is: sleep until the earliest deadline, then run every timer that is due. A deadline
    may have passed already, and `wait` refuses a negative time.
  - >-
    Removing from the middle of a heap is awkward. Mark a timer as cleared, and drop it when it
    reaches the top.
explanation: |
  This is already an event loop: while something is alive, work out how long nothing can happen,
  sleep for that long, and run what is due. Every later part adds to those three steps.

  A timer sets no alarm. It is an entry in a heap, and its delay is a minimum, because it runs
  only when the loop comes round to look. The solution reads the clock once for each pass, which
  will matter when there are other phases to be fair to.
