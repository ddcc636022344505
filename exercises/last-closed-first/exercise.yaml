version: 1
kind: predict
title: Three sockets closed together
lesson: check-and-close
position: 1020
difficulty: 5
tier: guaranteed
prompt: What does this program print?
hints:
  - All three handles are closed by one callback, so one close phase reports them all.
  - libuv keeps its closing handles in a singly linked list, and adds to the front.
decoys:
  - server closed
explanation: >-
  The closing handles form a stack, so the close phase is last in, first out. Ticks, microtasks
  and immediates are all first come, first served.
