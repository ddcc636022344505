version: 1
kind: predict
title: When does the process end?
lesson: the-loop
position: 605
difficulty: 1
tier: stable
prompt: What does this program print?
hints:
  - The loop runs while something that could call back is still *referenced*.
  - A pending promise is only an object. An unref'd timer does not count.
decoys:
  - beforeExit
explanation: >-
  Only the 10 ms timer keeps the loop alive. Once it has fired nothing referenced is left, and the
  process exits without waiting for the unref'd timer or for a promise that nobody can settle.
