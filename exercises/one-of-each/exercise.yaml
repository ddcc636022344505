version: 1
kind: predict
title: One of each, from a callback
lesson: the-loop
position: 610
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - >-
    Ticks and promise jobs do not wait for a phase. They run as soon as the callback returns.
  - 'The callback runs in poll. Which comes next on the way round: check or timers?'
decoys:
  - close
explanation: >-
  The callback finishes first. Node then empties the tick queue, then the microtask queue. The
  loop goes on from poll to check, where the immediate runs, and reaches the timers last.
