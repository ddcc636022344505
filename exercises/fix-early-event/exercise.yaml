version: 1
kind: fix
title: The event that nobody heard
lesson: ticks-and-microtasks
position: 1155
difficulty: 3
prompt: |
  `upload(name, send)` begins sending at once, and returns an emitter. Callers attach their
  listeners to what it returns, and expect `start` (with the name) and then `done` (with the
  receipt). `send` does I/O, and calls back when that is over.

  `start` used to be emitted before anyone could listen, so somebody put it in a timer. Now it
  sometimes comes after `done`. Make it always come, and always first. `send` must still be called
  before `upload` returns.
hints:
  - >-
    `start` has to wait for the caller's code to finish, yet come before any I/O callback.
  - >-
    Poll can run before a zero timer is due, and it always runs before check. So neither
    `setTimeout` nor `setImmediate` will do.
  - >-
    Which queues are emptied before the loop moves at all?
explanation: |
  `emit` calls the listeners that are there at that instant, so the event has to be put off until
  the caller has had its turn. But a timer or an immediate puts it off into the loop, where it
  competes with the poll phase that delivers `send`'s answer.

  Ticks and microtasks run after the current code and before the loop goes on, which is exactly
  the gap that is needed. `net.Server` puts off its `listening` event for the same reason.
