version: 1
kind: predict
title: await inside forEach
lesson: promises
position: 1215
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - Which function does the `await` pause?
  - '`forEach` gets a promise from each call, and ignores it.'
decoys:
  - begin c
explanation: >-
  `await` pauses only the arrow function that it is in. That returns a promise to `forEach`, which
  goes straight on to the next item, and `main` carries on before either has resumed.
