version: 1
kind: predict
title: Where does the error go?
lesson: blocking
position: 210
difficulty: 2
tier: guaranteed
prompt: >-
  The file does not exist, and that error's code is `ENOENT`. What does this program print?
hints:
  - When `readFile` returns, has anybody looked for the file yet?
  - A callback's first argument is the error. What is left for the second?
decoys:
  - caught ENOENT
  - callback ENOENT null
explanation: >-
  `readFile` returns before the file has been looked for, so the `try` block ends normally. The
  failure arrives later, as the callback's first argument, and no data is passed at all: the
  second is `undefined`.
