version: 1
kind: predict
title: What in a promise is asynchronous?
lesson: promises
position: 1205
difficulty: 1
tier: guaranteed
prompt: What does this program print?
hints:
  - The constructor calls its function at once.
  - '`resolve` is not `return`, and a `then` callback always waits for the microtask queue.'
decoys:
  - catch
explanation: >-
  The executor runs synchronously and to its end. The promise is already settled when `then` is
  called, but the callback is still queued, and runs after the script.
