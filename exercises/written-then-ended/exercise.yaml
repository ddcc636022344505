version: 1
kind: predict
title: Two callbacks of one socket
lesson: pending-idle-prepare
position: 812
difficulty: 4
tier: guaranteed
prompt: What does this program print?
hints:
  - A small write succeeds at once. Which queue does its callback come from?
  - A finished shutdown waits in the pending queue. When does that run next?
decoys:
  - closed
explanation: >-
  The write is done within the call, so Node calls back from a tick, ahead of the promise job. The
  shutdown is done at once too, but goes through libuv's pending queue. That runs again straight
  after poll, before check.
