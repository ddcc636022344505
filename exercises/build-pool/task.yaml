version: 1
harness: ../build-timers/harness.js
continues: build-poll
unseen: [zeroTimer, immediate, tick, microtask]
cases:
  - name: more jobs than threads all call back
    program: programs/many-jobs.cjs
  - name: a quick job overtakes a slow one
    program: programs/overtaking.cjs
  - name: after an I/O callback come ticks, then immediates, then timers
    program: ../build-poll/programs/after-io.cjs
  - name: I/O wakes the loop before the next timer
    program: ../build-poll/programs/woken-by-io.cjs
  - name: a timer wakes the loop during a slow job
    program: ../build-poll/programs/woken-by-timer.cjs
  - name: a long queue starts in order, and leaves no thread idle
    input: { durations: [90, 10, 50, 30, 0, 20, 0, 40, 10, 0] }
    expect: [20 jobs called back]
