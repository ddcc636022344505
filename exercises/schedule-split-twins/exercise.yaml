version: 1
kind: schedule
title: Split the twins
lesson: check-and-close
position: 1050
difficulty: 3
prompt: |
  Two timers with the same delay move 10 coins between two accounts. The audit is put off with
  `setImmediate`, so that it runs after both. Make it see the coins missing.
hints:
  - >-
    The audit runs in the check phase, so the two timers have to fall into different turns of the
    loop.
  - >-
    Timers with one delay share a list, but each has its own start time.
  - >-
    Let the clock tick between the two calls of `setTimeout`.
explanation: |
  If the millisecond changes between the two calls, the second timer is due 1 ms after the first.
  The loop wakes for the first, finds the second not yet due, and goes on to the check phase,
  where the audit sees half a transfer.

  Timers with the same delay keep their order, but they are no batch. Changes that belong together
  go in one callback.
