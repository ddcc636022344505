version: 1
kind: predict
title: One more round
lesson: the-loop
position: 615
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - '`beforeExit` is emitted each time that the loop runs out of work.'
  - After `exit`, the loop never turns again.
decoys:
  - script done
explanation: >-
  The first `beforeExit` gives the loop more work, so it starts again and runs the immediate. It
  runs dry a second time, `beforeExit` adds nothing, and the process exits. An immediate set by an
  `exit` listener has no loop left to run it.
