version: 1
kind: predict
title: Two chains take turns
lesson: promises
position: 1210
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - An async function runs synchronously up to its first `await`.
  - >-
    Each link is queued only when the one before it has run, and `await` and `then` share one
    queue.
decoys:
  - b0
explanation: >-
  After the script, the queue holds `b1` and `a1`. Each queues its successor at the back as it
  finishes, so the two chains alternate.
