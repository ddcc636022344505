version: 1
kind: predict
title: A timer falls due during poll
lesson: poll
position: 915
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - >-
    When the callback returns, the timer has been overdue for 29 ms. Does that change where the
    loop goes next?
  - The loop has no shortcuts.
decoys:
  - timer is late
explanation: >-
  Poll does not jump back to the timers when one is due. Check and close always follow it, so the
  immediate runs first, however overdue the timer is.
