version: 1
harness: ../build-timers/harness.js
continues: build-microtasks
unseen: [zeroTimer, immediate, tick, microtask]
cases:
  - name: an immediate from a timer beats even an overdue timer
    program: programs/immediate-from-timer.cjs
  - name: an immediate from an immediate waits for the next turn
    program: programs/snapshot.cjs
  - name: ticks run between immediates, and can clear one
    program: programs/between-immediates.cjs
  - name: the loop does not sleep while an immediate waits
    program: programs/no-sleep.cjs
  - name: a cleared timer never runs, even if it is due
    program: ../build-timers/programs/cleared.cjs
  - name: the two queues take turns until both are empty
    program: ../build-microtasks/programs/back-and-forth.cjs
