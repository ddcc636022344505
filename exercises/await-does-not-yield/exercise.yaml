version: 1
kind: predict
title: Does await give others a turn?
lesson: production
position: 1505
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - What does an `await` on a settled promise wait for?
  - Only for the microtask queue, which is emptied before the loop turns.
decoys:
  - chunk 4
explanation: >-
  Each `await` queues a microtask, and the loop gets no turn until they stop coming. To the
  waiting request, this function blocks just as a plain loop would.
