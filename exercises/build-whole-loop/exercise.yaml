version: 1
kind: build
title: "Build a loop 8: the whole of it"
lesson: myths
position: 2088
difficulty: 5
prompt: |
  Carry on from your answer to [part 7](/exercises/build-pool/). Your loop is now the one in the
  diagrams. Real Node differs from it in four ways, and this part's programs show each.

  - `setInterval` counts each round from just before its callback ran, and never catches up.
  - `timer.unref()` stops a timer from keeping the loop alive. It still fires if the loop is running.
  - A delay is truncated to a whole number, and anything outside 1 to 2³¹ − 1 becomes 1.
  - Timers are kept in one list for each delay, and the heap holds the lists. Every due timer of a list runs before the next list is looked at.
hints:
  - >-
    Take them one at a time, and leave the lists until last. An interval must be able to clear
    itself from its own callback.
  - >-
    Keep a map from delay to list. A list needs no sorting, since a timer that was set later is
    due later. Its expiry is its head's deadline.
  - >-
    Take the top list off the heap, and run its timers until one is not due. Then put it back with
    a new expiry and a new id, or delete it if it is empty.
explanation: |
  A server sets thousands of timers with the same few delays. Appending to a list takes constant
  time, and the heap stays as small as the number of different delays. The price is that timers
  are not strictly ordered by deadline: once the loop is late, a list runs all that it has due,
  even ahead of an older deadline in another list.

  What you have now is the skeleton of `uv_run` with Node's timers, ticks and immediates on top.
  The real one adds the pending, idle, prepare and close phases, sockets, and error handling.
