version: 1
kind: build
title: "Build a loop 5: the check phase"
lesson: check-and-close
position: 2085
difficulty: 3
prompt: |
  Carry on from your answer to [part 4](/exercises/build-microtasks/). Add `setImmediate` and
  `clearImmediate`. One turn of the loop is now: wait, run the immediates, run the timers.

  No phase may starve another, so work that is added to a phase while it runs is left for the next
  turn. A waiting immediate keeps the loop alive, and keeps it from sleeping.
hints:
  - >-
    Three things change: whether the loop is alive, how long it waits, and the new phase itself.
  - >-
    Copy the queue when the phase starts. An immediate in that copy can still be cleared by an
    earlier one.
  - >-
    The timers phase needs the same guard: read the clock once, before its first callback.
explanation: |
  The check phase works on a snapshot, which is what makes `setImmediate` safe to call from
  itself: timers, and soon I/O, get a turn between the rounds. The timers phase gets the same
  effect by reading the clock only once.

  With an immediate waiting, the timeout is 0. Node arranges that by starting an idle handle,
  whose only purpose is to stop libuv from sleeping.
