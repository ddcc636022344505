version: 1
kind: predict
title: Whose error is it?
lesson: cancellation
position: 1710
difficulty: 3
tier: stable
prompt: What does this program print?
hints:
  - Node's own functions reject with one kind of error, whatever the signal's reason.
  - The timer of `AbortSignal.timeout` is unref'd. What is left once the sleep is cancelled?
decoys:
  - 'caught: TimeoutError'
  - slept
explanation: >-
  The signal's reason is a `TimeoutError`, and its listener runs first. `sleep` rejects with an
  `AbortError`, which has the reason as its `cause`. Aborting also clears the sleep's timer. The
  spare signal's timer is unref'd, so the process ends without it.
