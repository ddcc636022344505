version: 1
kind: predict
title: The others run on
lesson: cancellation
position: 1715
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - 'When does `Promise.all` reject: at the first failure, or when all have settled?'
  - Has it any way to stop `b`?
decoys:
  - copied a
explanation: >-
  `Promise.all` rejects at the first failure, and cancels nothing. So the clean-up runs while `b`
  is still copying, into a folder that has gone. Abort the others with a signal, and wait for them
  with `Promise.allSettled` before you clean up.
