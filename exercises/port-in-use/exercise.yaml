version: 1
kind: predict
title: The port is taken
lesson: libuv
position: 502
difficulty: 2
tier: guaranteed
prompt: A port that is taken gives the code `EADDRINUSE`. What does this program print?
hints:
  - Is a port that is taken a mistake in the call, or a failed operation?
  - The callback of `listen` is only a listener for `listening`.
decoys:
  - thrown EADDRINUSE
  - listening
explanation: >-
  The arguments are fine, so `listen` returns. The kernel's refusal comes afterwards, as an
  `error` event, and the `listening` callback never runs. Linux, macOS and Windows each have their
  own number for this error; libuv turns all three into `EADDRINUSE`.
