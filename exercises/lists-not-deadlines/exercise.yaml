version: 1
kind: predict
title: Three overdue timers
lesson: timers
position: 720
difficulty: 4
tier: guaranteed
prompt: >-
  The deadlines are 40, 60 and 80 ms, and the script blocks until 100 ms. What does it print?
hints:
  - Node does not keep one sorted line of timers.
  - >-
    It keeps a list for each delay, and runs every due timer of one list before it looks at the
    next.
decoys:
  - D
explanation: >-
  A and C share the 40 ms list, which expires first. Both are overdue, so Node runs the whole list
  before it turns to B, although B's deadline was earlier than C's.
