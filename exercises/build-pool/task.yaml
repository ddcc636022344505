version: 1
harness: ../build-timers/harness.js
continues: build-poll
unseen: [zeroTimer, immediate, tick, microtask]
cases:
  - name: more jobs than threads all call back
    program: programs/many-jobs.cjs
  - name: a quick job waits when every thread is busy
    program: programs/saturated.cjs
  - name: jobs pass through one free thread in order
    program: programs/one-free-thread.cjs
  - name: after an I/O callback come ticks, then immediates, then timers
    program: ../build-poll/programs/after-io.cjs
  - name: I/O wakes the loop before the next timer
    program: ../build-poll/programs/woken-by-io.cjs
  - name: a timer wakes the loop during a slow job
    program: ../build-poll/programs/woken-by-timer.cjs
