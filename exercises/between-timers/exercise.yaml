version: 1
kind: predict
title: Between two timers
lesson: ticks-and-microtasks
position: 1115
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - 'When do ticks and microtasks run: after each phase, or after each callback?'
  - That changed in Node 11.
decoys:
  - c timer
explanation: >-
  Since Node 11, both queues are emptied after each timer's callback, even between two timers of one
  list. So all of `a`'s work is done before `b` begins.
