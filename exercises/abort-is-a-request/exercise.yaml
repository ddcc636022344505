version: 1
kind: predict
title: Only a request
lesson: cancellation
position: 1705
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - How far has `work` got when `abort` is called?
  - '`step` is not given the signal. When does anybody look at it next?'
decoys:
  - upload done
  - notify done
explanation: >-
  `work` has passed its first check and begun a step before `abort` is called. Nothing interrupts
  that step, which knows nothing of the signal. The second check throws the signal's reason, an
  `AbortError`.
