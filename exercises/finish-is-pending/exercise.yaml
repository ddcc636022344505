version: 1
kind: predict
title: When does a socket finish?
lesson: pending-idle-prepare
position: 810
difficulty: 4
tier: guaranteed
prompt: What does this program print?
hints:
  - >-
    Shutting a socket down succeeds at once, but libuv never calls back from inside the call. It
    uses the pending queue.
  - Since libuv 1.44.2, pending callbacks get extra passes straight after poll.
decoys:
  - error
explanation: >-
  The connect callback runs in poll, and its tick follows. The finished shutdown waits in the
  pending queue, which Node 20 and later run again right after poll, before check. On Node 12 it
  waited for the next iteration, behind the immediate.
