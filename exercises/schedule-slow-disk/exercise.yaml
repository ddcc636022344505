version: 1
kind: schedule
title: Surely done by now
lesson: poll
position: 950
difficulty: 2
prompt: |
  A `stat` takes microseconds, so this program allows it a generous 10 ms. Make the server start
  without its settings.
hints:
  - >-
    Poll sleeps until a job finishes or the next timer is due, whichever comes first.
  - >-
    You decide when the job finishes. Let poll return with nothing, or make the timer due before
    poll is reached.
explanation: |
  There are two ways. The job can be slow, behind a busy disk or a full pool: poll's timeout runs
  out, and the timer goes first. Or the main thread can lose 10 ms before the loop starts: the job
  is long finished, but timers are looked at before poll collects it.

  The second is how a blocked loop makes requests time out whose answers have already arrived. No
  delay is long enough; start the server from the callback.
