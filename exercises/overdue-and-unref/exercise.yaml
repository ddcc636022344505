version: 1
kind: predict
title: Which end of the iteration?
lesson: myths
position: 2015
difficulty: 5
tier: guaranteed
prompt: What does this program print?
hints:
  - >-
    After the immediate, nothing keeps the loop alive. But that is tested only at the end of an
    iteration.
  - >-
    Most diagrams begin each iteration with the timers. Since libuv 1.45, it ends with them.
decoys:
  - beforeExit
explanation: >-
  The timers phase comes after check within the same iteration, so the overdue timer runs before
  the loop asks whether it is still alive. On Node 12 the timers opened the next iteration, which
  never came.
