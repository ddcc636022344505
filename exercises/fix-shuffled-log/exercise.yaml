version: 1
kind: fix
title: The shuffled log
lesson: races
position: 1365
difficulty: 4
prompt: |
  `openLog(path)` returns `write(line)`, which appends a line to a file, and `close()`, whose
  promise resolves once every line is in the file.

  The lines sometimes land out of order. Keep them in the order of the `write` calls. Callers do
  not wait for `write`, and you may not block the loop: no `…Sync` calls.
hints:
  - >-
    Each `appendFile` is an open, a write and a close on the thread pool. What orders one call's
    write against another's?
  - >-
    Only one append may be in flight at a time. The others have to queue in your code.
  - >-
    Chain each append on the promise of the one before, and let `close` return the end of the
    chain. A write stream keeps such a queue too.
explanation: |
  Calls to `fs` start in order, and then run on different threads. Whichever thread reaches its
  `write` first gets the earlier place in the file. Waiting for all of them at the end says that
  they are done, and nothing about their order.

  Order has to be imposed on the main thread, by starting each append only when the last has
  finished. `fs.createWriteStream` does that for you, and opens the file only once.
