version: 1
kind: predict
title: Between two checks
lesson: polling
position: 312
difficulty: 2
tier: stable
prompt: What does this program print?
hints:
  - List the moments at which the guard looks.
  - The door is open from 130 ms to 170 ms.
decoys:
  - the door was open
explanation: >-
  The guard looks at 100 and 200 ms, and the door opens and shuts in between. A poller sees
  states, not changes, so besides being late it can miss something altogether. A callback for each
  change would have missed nothing.
