version: 1
kind: predict
title: Two ways to fail
lesson: shutdown
position: 1805
difficulty: 1
tier: guaranteed
prompt: What does this program print?
hints:
  - Does setting `process.exitCode` stop anything?
  - '`process.exit()` stops everything. With no argument, which status does it use?'
decoys:
  - report sent
  - exit 0
explanation: >-
  Setting `exitCode` only notes the status, so the script goes on and the first immediate runs.
  `process.exit()` then ends the process with that status, and the second immediate is dropped.
  Without that call, the report would have been sent, and the status would still be 2.
