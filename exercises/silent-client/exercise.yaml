version: 1
kind: predict
title: The client that says nothing
lesson: libuv
position: 507
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - The first client never sends anything. Does reading from it hold the thread?
  - A `data` listener only adds the socket to what the kernel watches.
decoys:
  - first says hello
explanation: >-
  Reading from a socket makes no blocking call. libuv asks the kernel to report the socket when it
  has data, and waits for all the sockets and the listener at once. The silent client is never
  reported with data, and holds nobody up.
