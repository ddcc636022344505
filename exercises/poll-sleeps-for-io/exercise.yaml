version: 1
kind: predict
title: A timer and a quick job
lesson: poll
position: 910
difficulty: 2
tier: stable
prompt: What does this program print?
hints:
  - Poll's timeout is 200 ms. Must it sleep for all of that?
  - A timeout is a limit. Any event ends the sleep.
decoys:
  - idle
explanation: >-
  Poll may sleep for 200 ms, but the pool wakes it long before. The callback runs, check follows,
  and the next poll sleeps for what is left of the timer.
