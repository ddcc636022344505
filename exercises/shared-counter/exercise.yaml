version: 1
kind: predict
title: A lost update, with one thread
lesson: why-async
position: 115
difficulty: 2
tier: guaranteed
prompt: The shop has one item, and payment takes 10 ms. What does this program print?
hints:
  - 'When does `B`''s check of `stock` run: before or after `A`''s payment?'
  - Nothing changes `stock` until a timer fires.
decoys:
  - B is too late
  - B bought it, stock 0
explanation: >-
  Both checks run in the script, while `stock` is still 1. The two timers then each subtract one.
  A single thread rules out two callbacks running at once. It does not stop the world from
  changing between a check and the callback that acts on it.
