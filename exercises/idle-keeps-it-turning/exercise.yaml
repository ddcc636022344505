version: 1
kind: predict
title: An immediate that does not hurry
lesson: pending-idle-prepare
position: 805
difficulty: 3
tier: stable
prompt: What does this program print?
hints:
  - >-
    A ref'd immediate starts an idle handle, which keeps poll from sleeping. An unref'd one does
    not.
  - Poll sleeps until the timer is due. Which phase follows poll?
decoys:
  - exit
explanation: >-
  `second` is unref'd, so poll sleeps for the whole 100 ms. On waking, the loop passes through
  check, and runs it, before it reaches the timers. `third` needs one more iteration, and after
  the timer nothing keeps the loop alive.
