version: 1
kind: predict
title: try around a timer
lesson: modules-and-errors
position: 1410
difficulty: 2
tier: guaranteed
prompt: This program crashes. What does it print to stdout before that?
hints:
  - Has the `try` block ended by the time the callback runs?
  - An exception that nobody catches ends the process at once.
decoys:
  - boom
explanation: >-
  The `try` statement, with its `finally`, is over before the timer fires. The callback has a
  stack of its own, with no handler on it, so the process crashes and the second timer never runs.
