version: 1
kind: predict
title: Cancelled at the last moment
lesson: timers
position: 710
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - All three are due together. Have their callbacks been put on some other queue by then?
  - Node takes one timer from the list, runs it, and looks at the list again.
decoys:
  - ReferenceError
explanation: >-
  A due timer stays in its list until its own turn comes. The first callback removes the second
  timer from that list, so Node finds the third next.
