version: 1
kind: predict
title: Are we there yet?
lesson: polling
position: 310
difficulty: 2
tier: stable
prompt: What does this program print?
hints:
  - 'List the moments: the checks are at about 100, 200 and 300 ms.'
  - The answer is there at 250 ms. When is it noticed?
decoys:
  - timed out
explanation: >-
  The checks at 100 and 200 ms find nothing: they are wasted work. The answer is ready at 250 ms
  and is noticed at 300 ms: it is late. A shorter interval trades one of those for the other.
