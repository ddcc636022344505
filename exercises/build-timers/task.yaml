version: 1
unseen: [zeroTimer, clearedTimer]
cases:
  - name: timers run by deadline, after the main script
    program: programs/by-deadline.cjs
  - name: equal timers run in the order that they were set
    program: programs/ties.cjs
  - name: a delay counts from when the timer is set
    program: programs/nested.cjs
  - name: a cleared timer never runs, even if it is due
    program: programs/cleared.cjs
  - name: overdue timers still run by deadline
    program: programs/overdue.cjs
