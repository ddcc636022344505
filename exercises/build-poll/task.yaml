version: 1
harness: ../build-timers/harness.js
continues: build-check
unseen: [zeroTimer, immediate, tick, microtask]
cases:
  - name: after an I/O callback come ticks, then immediates, then timers
    program: programs/after-io.cjs
  - name: I/O wakes the loop before the next timer
    program: programs/woken-by-io.cjs
  - name: a timer wakes the loop during a slow job
    program: programs/woken-by-timer.cjs
  - name: an immediate from an immediate waits for the next turn
    program: ../build-check/programs/snapshot.cjs
  - name: the loop does not sleep while an immediate waits
    program: ../build-check/programs/no-sleep.cjs
  - name: an immediate from a timer beats even an overdue timer
    program: ../build-check/programs/immediate-from-timer.cjs
