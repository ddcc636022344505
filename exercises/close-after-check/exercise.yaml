version: 1
kind: predict
title: A socket's last event
lesson: check-and-close
position: 1010
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - The connection callback runs in poll.
  - A socket's `close` event comes from the close phase. Where is that in the cycle?
decoys:
  - error
explanation: >-
  After the tick, the loop goes round from poll: check, then close, then timers. The order in
  which the three were asked for makes no difference.
