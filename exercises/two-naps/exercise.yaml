version: 1
kind: predict
title: Two naps against one
lesson: races
position: 1320
difficulty: 3
tier: race
prompt: What does this program print?
hints:
  - On paper it is 20 ms against 21.
  - The second short nap counts from when the first one's callback really ran.
decoys:
  - tie
explanation: >-
  By the loop's clock a timer is never early, and is often a millisecond late. That is all it
  takes: the second nap then ends at 21 ms, and the longer timer, which has waited longer, goes
  first.
