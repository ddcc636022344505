version: 1
kind: predict
title: Two ways to read a file
lesson: blocking
position: 205
difficulty: 1
tier: guaranteed
prompt: What does this program print?
hints:
  - '`readFileSync` does not return until it has the data. Can anything else run meanwhile?'
  - The callback of this read comes from the event loop, which starts after the script.
decoys:
  - read failed
explanation: >-
  `readFile` was started first, but its callback needs the event loop, and the loop cannot run
  while the script does. `readFileSync` blocks the thread, returns, and the script prints its
  line.
