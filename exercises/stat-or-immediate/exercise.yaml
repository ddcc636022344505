version: 1
kind: predict
title: Is it ready in time?
lesson: poll
position: 905
difficulty: 2
tier: race
prompt: What does this program print?
hints:
  - Poll comes before check. But how long will poll wait, with an immediate queued?
  - 'It does not wait at all: it takes only what has already finished.'
decoys:
  - timeout
explanation: >-
  With an immediate queued, poll's timeout is zero. If the pool thread has finished by then,
  `stat` is delivered first; if not, the loop goes on to check, and picks the job up in the next
  iteration.
