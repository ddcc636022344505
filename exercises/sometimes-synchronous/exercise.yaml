version: 1
kind: predict
title: A callback that is sometimes synchronous
lesson: blocking
position: 215
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - Taking a callback does not make a function asynchronous. Look at who calls it.
  - For `logo`, the callback runs before `load` returns.
decoys:
  - font cached
  - logo fetched
explanation: >-
  For `font` the callback is queued, and runs after the script. For `logo` it is called on the
  spot, ahead of the line that follows `load`. A function that is only sometimes asynchronous
  gives its callers two orders to cope with, which is why nearly all of Node's own functions defer
  even when they have the answer.
