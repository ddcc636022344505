version: 1
kind: predict
title: A lift to the check phase
lesson: pending-idle-prepare
position: 802
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - >-
    One ref'd immediate is enough to start the idle handle. What does check run when it gets
    there?
  - '`c` needs another iteration. What would keep the loop going for it?'
decoys:
  - exit
explanation: >-
  `b` starts the idle handle, so poll does not sleep, and check runs its whole queue in order, `a`
  included. `c` is left for the next iteration. It is unref'd, so the idle handle stops, nothing
  keeps the loop alive, and that iteration never comes.
