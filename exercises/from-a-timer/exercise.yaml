version: 1
kind: predict
title: The same two, from a timer
lesson: races
position: 1310
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - The timers phase reads the clock once, as it begins.
  - >-
    A timer started during the phase cannot be due by that reading. What does the loop pass before
    it comes back?
decoys:
  - outer
explanation: >-
  The new timer has to wait for the next timers phase, and check lies on the way. So the immediate
  wins every time.
