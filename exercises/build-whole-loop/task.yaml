version: 1
harness: ../build-timers/harness.js
continues: build-pool
unseen: [zeroTimer, immediate, tick, microtask, clearedImmediate]
cases:
  - name: an interval repeats until it clears itself
    program: programs/interval.cjs
  - name: a late interval does not catch up
    program: programs/drift.cjs
  - name: an unreferenced timer fires only while the loop is alive
    program: programs/unref.cjs
  - name: odd delays become 1 ms
    program: programs/coercion.cjs
  - name: a list runs all its due timers before the next list
    program: programs/lists.cjs
  - name: a list goes back when its head is not due
    program: programs/list-put-back.cjs
  - name: a delay counts from when the timer is set
    program: ../build-timers/programs/nested.cjs
  - name: a cleared timer never runs, even if it is due
    program: ../build-timers/programs/cleared.cjs
  - name: the two queues take turns until both are empty
    program: ../build-microtasks/programs/back-and-forth.cjs
  - name: an immediate from a timer beats even an overdue timer
    program: ../build-check/programs/immediate-from-timer.cjs
  - name: an immediate from an immediate waits for the next turn
    program: ../build-check/programs/snapshot.cjs
  - name: I/O wakes the loop before the next timer
    program: ../build-poll/programs/woken-by-io.cjs
  - name: more jobs than threads all call back
    program: ../build-pool/programs/many-jobs.cjs
