version: 1
kind: predict
title: Is false a refusal?
lesson: streams
position: 1605
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - An idle stream starts on a row within the call to `write`.
  - What has become of the row when `write` returns `false`?
decoys:
  - stored a
explanation: >-
  The stream takes the row and starts on it at once. `false` is about the next row: it asks for a
  pause. Taking it for a refusal, and writing the row again after `drain`, stores it twice.
