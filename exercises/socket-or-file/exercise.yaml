version: 1
kind: predict
title: The kernel's choice
lesson: libuv
position: 510
difficulty: 3
tier: race
prompt: What does this program print?
hints:
  - >-
    One event comes from a socket, the other from a pool thread. In which phase is each delivered?
  - Poll has no queue. It takes what the kernel reports.
decoys:
  - listening
explanation: >-
  Both callbacks belong to the poll phase. The pool's wake-up is just one more descriptor, and the
  thread may finish before or after the connection is made. No rule puts one ahead of the other.
