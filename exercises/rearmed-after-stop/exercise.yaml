version: 1
kind: predict
title: The poller that came back
lesson: shutdown
position: 1815
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - Where is `poll` when `stop` is called?
  - Which timer does `clearTimeout` clear?
decoys:
  - round 4
explanation: >-
  `stop` comes during a round, when there is no timer to clear. The round ends and sets a new one,
  so the poller lives on; without the limit of three, the process would never end. Set a flag as
  well, and look at it after the `await`.
