version: 1
kind: predict
title: A socket, then a file
lesson: libuv
position: 505
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - '`listen` calls back asynchronously, even though binding a port is instant.'
  - >-
    Each step is started by the callback of the one before it. What runs at once, and what has to
    wait?
decoys:
  - 'socket: undefined'
explanation: >-
  The socket is watched by the kernel and the `stat` runs on a pool thread, but the program cannot
  tell: both come back as callbacks in a later poll phase. So each callback runs to its end,
  `closing` included, before the next begins.
