version: 1
kind: predict
title: Kept alive by another
lesson: the-loop
position: 607
difficulty: 2
tier: stable
prompt: What does this program print?
hints:
  - Both timers are unref'd. Is there any other handle?
  - An unref'd timer fires as usual, for as long as something else keeps the loop alive.
decoys:
  - beforeExit
explanation: >-
  The listening server keeps the loop alive, so the first timer fires although it is unref'd. Its
  callback closes the server. That leaves only the second timer, which does not count, and the
  process exits.
