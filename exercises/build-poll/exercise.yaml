version: 1
kind: build
title: "Build a loop 6: the poll phase"
lesson: poll
position: 2086
difficulty: 4
prompt: |
  Carry on from your answer to [part 5](/exercises/build-check/). Add I/O. `fs.stat` and
  `crypto.pbkdf2` reach your loop as `submit(job, callback)`. Hand the job to `kernel.start`;
  `kernel.wait` now returns early when jobs finish, and tells you which.

  Run their callbacks straight after the wait, before the immediates. A job in flight keeps the
  loop alive. There are enough threads, for now.
hints:
  - >-
    Keep a map from each job in flight to its callback.
  - >-
    The timeout has three cases: an immediate is waiting, a timer is set, or neither.
  - >-
    With neither, wait for `Infinity`: the kernel wakes you. I/O callbacks need their ticks and
    microtasks run, like any other.
explanation: |
  The sleep that you wrote in part 2 was the poll phase all along. One call waits for I/O and for
  the next timer together, so the loop uses no CPU while idle and is late for neither. On Linux
  that call is `epoll_wait`.

  Check comes straight after poll, and timers only after that. This is the whole reason why,
  inside an I/O callback, an immediate always beats a zero timer.
