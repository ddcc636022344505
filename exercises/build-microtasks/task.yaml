version: 1
harness: ../build-timers/harness.js
continues: build-ticks
unseen: [zeroTimer, tick, microtask]
cases:
  - name: ticks go before microtasks, and both before timers
    program: programs/tick-then-microtask.cjs
  - name: a tick from a microtask waits for the other microtasks
    program: programs/tick-from-microtask.cjs
  - name: the two queues take turns until both are empty
    program: programs/back-and-forth.cjs
  - name: a delay counts from when the timer is set
    program: ../build-timers/programs/nested.cjs
  - name: a tick from a tick joins the back of the queue
    program: ../build-ticks/programs/nested-ticks.cjs
