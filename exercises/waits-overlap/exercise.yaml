version: 1
kind: predict
title: Three waits at once
lesson: why-async
position: 110
difficulty: 1
tier: stable
prompt: What does this program print?
hints:
  - Does `request` wait for its answer before it returns?
  - All three timers start at practically the same moment.
decoys:
  - got all
explanation: >-
  Each call only starts a wait, so all three questions go out first. The waits then overlap, and
  the answers arrive shortest first. The whole program takes 150 ms, the longest wait, and not 300
  ms, their sum.
