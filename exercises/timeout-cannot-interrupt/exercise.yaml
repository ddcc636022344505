version: 1
kind: predict
title: A timeout around blocking work
lesson: production
position: 1515
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - The work takes 50 ms and the limit is 10 ms. When can the timer's callback run?
  - The work settles its promise before the loop ever turns.
decoys:
  - timed out
explanation: >-
  A timer cannot interrupt running code. The work holds the thread, settles its promise, and wins
  the race before the timer has had a chance to fire. To keep a time limit, a computation has to
  watch the clock itself, or be stopped from another thread or process.
