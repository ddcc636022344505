version: 1
kind: fix
title: Closed under their feet
lesson: shutdown
position: 1850
difficulty: 4
prompt: |
  `createService(handle, database)` returns `submit(job)`, which starts `handle(job)` at once and
  settles as that does, and `stop()`. Jobs use the database. `handle` and `database.close()` return
  promises.

  Jobs are lost at every deploy. Make these hold:

  - From the moment that `stop` is called, `submit` returns a rejected promise, and starts nothing.
  - The database is closed once, when every job that was started has ended, well or badly.
  - `stop()` settles as `database.close()` does, and not before. That goes for every call of it:
    the caller exits the process next.
hints:
  - >-
    The service has to know which jobs are still running. What should one that fails do to the wait
    for the others?
  - >-
    Refuse new jobs before the first `await` in `stop`, or one can slip in behind your list.
  - >-
    A flag makes a second `stop()` return too soon. Keep the promise of the first call, and return
    that.
explanation: |
  Shutting down has an order: stop taking work, wait for what was taken, and only then close what
  it needs. The first step must be synchronous, since the second waits for a list that was made at
  that moment. `Promise.allSettled` waits for all of the list, where `Promise.all` would give up at
  the first failure.

  One stored promise does three jobs in the solution. It is the flag that refuses work, it keeps
  the database from being closed twice, and it makes a second caller wait as long as the first.
