version: 1
kind: predict
title: Yielding for real
lesson: production
position: 1510
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - Each function runs its first chunk synchronously.
  - Three immediates are then waiting, in the order in which they were set.
decoys:
  - a 3
explanation: >-
  Awaiting an immediate hands the thread back to the loop. The immediates run first in, first out,
  and each function resumes straight after its own, so the request is served between the two
  second chunks.
