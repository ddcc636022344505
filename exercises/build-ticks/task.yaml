version: 1
harness: ../build-timers/harness.js
continues: build-timers
unseen: [zeroTimer, tick]
cases:
  - name: ticks run after the main script and before timers
    program: programs/ticks-first.cjs
  - name: a tick from a tick joins the back of the queue
    program: programs/nested-ticks.cjs
  - name: ticks run between two due timers
    program: programs/ticks-between-timers.cjs
  - name: timers run by deadline, after the main script
    program: ../build-timers/programs/by-deadline.cjs
  - name: a cleared timer never runs, even if it is due
    program: ../build-timers/programs/cleared.cjs
