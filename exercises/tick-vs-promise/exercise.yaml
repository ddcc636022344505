version: 1
kind: predict
title: Tick against promise
lesson: ticks-and-microtasks
position: 1105
difficulty: 1
tier: guaranteed
prompt: What does this program print?
hints:
  - They wait in two different queues.
  - After a CommonJS script, Node empties its own queue before it lets V8 empty the other.
decoys:
  - timeout
explanation: >-
  When the script ends, Node runs all ticks, and then all microtasks. Which was queued first does
  not matter.
