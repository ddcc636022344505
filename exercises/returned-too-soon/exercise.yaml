version: 1
kind: predict
title: Returned too soon
lesson: why-async
position: 108
difficulty: 1
tier: guaranteed
prompt: What does this program print?
hints:
  - Has the callback run by the time that `findPrice` returns?
  - There are two variables called `price`. Which one does the callback change?
decoys:
  - the price is 12
  - later it is 12
explanation: >-
  `findPrice` starts a wait and returns what it has, which is `unknown`. The callback later
  changes the function's own variable, but the caller took its copy long before. A result that
  comes later has to be handed over later, to a callback or through a promise.
