version: 1
kind: predict
title: The tick of a callback that throws
lesson: modules-and-errors
position: 1425
difficulty: 5
tier: guaranteed
prompt: What does this program print?
hints:
  - >-
    Ticks run between immediates because Node's loop over them calls for that. The exception
    breaks out of that loop.
  - Node enters the loop again, and treats the next immediate as the first.
decoys:
  - one
explanation: >-
  The exception unwinds past the place where ticks would have run. After the listener, Node
  resumes with the next immediate straight away, so `tick 1` is held over and runs together with
  `tick 2`.
