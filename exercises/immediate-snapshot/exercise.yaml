version: 1
kind: predict
title: An immediate from an immediate
lesson: check-and-close
position: 1005
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - The check phase runs the immediates that were there when it began.
  - Between two check phases the loop passes the timers, and this one is overdue by then.
decoys:
  - d
explanation: >-
  `a` and `b` are in the snapshot that the first check phase takes. `c` waits for the next
  iteration, and on the way there the loop finds the timer overdue.
