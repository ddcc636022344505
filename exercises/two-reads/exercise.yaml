version: 1
kind: predict
title: Counting to two
lesson: races
position: 1330
difficulty: 3
tier: race
prompt: What does this program print?
hints:
  - The reads run side by side on the pool.
  - Which lines depend on who finishes first, and which do not?
decoys:
  - waiting for 0
explanation: >-
  Either read can finish first. The counter makes the last line independent of that, which is the
  usual way to tame a race: do not assume an order, count.
