version: 1
kind: predict
title: Order now, collect later
lesson: why-async
position: 105
difficulty: 1
tier: guaranteed
prompt: The delay is zero. What does this program print?
hints:
  - '`setTimeout` does not run its callback. It stores it, and returns.'
  - A stored callback can run only when the script has reached its last line.
decoys:
  - drink coffee
explanation: >-
  The script runs to its end before the loop starts, so both plain `console.log` calls come before
  any callback. A delay of zero means "as soon as the loop gets to it", not "now".
