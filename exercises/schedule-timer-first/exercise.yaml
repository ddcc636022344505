version: 1
kind: schedule
title: One millisecond is enough
lesson: races
position: 1350
difficulty: 1
prompt: |
  The author of this program saw the immediate run first, and built on that. You are the
  scheduler: leave the code alone, and make the query fail.
hints:
  - >-
    A zero timer is really a 1 ms timer. When does the loop first look at its timers?
  - >-
    Timers are looked at once before the first check phase. Lose a millisecond before that.
explanation: |
  Node looks at the timers once before the loop's first turn. If a millisecond has passed since
  `setTimeout` was called, the timer is due and goes first. If not, the immediate does. The clock
  is in whole milliseconds, so even a few microseconds can tip it.

  Run the query from the code that connects.
