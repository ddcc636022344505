version: 1
kind: predict
title: Through finally
lesson: promises
position: 1225
difficulty: 5
tier: guaranteed
prompt: What does this program print?
hints:
  - '`finally(f)` is `then((value) => Promise.resolve(f()).then(() => value))`.'
  - So its callback returns a promise, and the chain has to adopt that.
decoys:
  - '5'
explanation: >-
  Job 1 of the first chain runs the callback, which returns a promise. Job 2 starts to adopt it,
  job 3 finishes, and `after` is job 4. The plain chain runs one job behind each of those, so
  three of its lines get in first.
