version: 1
kind: predict
title: Is zero sooner than one?
lesson: timers
position: 705
difficulty: 1
tier: guaranteed
prompt: What does this program print?
hints:
  - What is the smallest delay that Node has?
  - Timers with the same delay fire in the order in which they were started.
decoys:
  - RangeError
explanation: >-
  Any delay below 1 becomes 1 ms. All three timers join the same list, and a list is first in,
  first out.
