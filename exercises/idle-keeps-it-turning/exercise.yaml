version: 1
kind: predict
title: Immediates that do not hurry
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
  `first` is unref'd, so poll is free to sleep. When it wakes, the loop passes through check, and
  runs `first`, before it reaches the timers. `second` needs one more iteration, and after the timer
  nothing keeps the loop alive.
