version: 1
kind: fix
title: Rejected while nobody was looking
lesson: modules-and-errors
position: 1455
difficulty: 3
prompt: |
  `loadPage(getUser, getOrders)` starts both requests together, and resolves with `{ user, orders
  }`, or with `{ error: message }` if either fails.

  Every `await` is inside the `try`, and yet the process sometimes dies of an unhandled rejection.
  Stop that, and keep the two requests in flight together.
hints:
  - >-
    While the function waits for `user`, who is listening to `orders`?
  - >-
    A rejection is reported as soon as the ticks and microtasks run out. A handler that comes in a
    later callback is too late.
  - >-
    `Promise.all` attaches a handler to both promises at once.
explanation: |
  `await` attaches its handler only when it is reached. If `orders` rejects while the function is
  still paused on `user`, it has no handler when that drain ends, and Node ends the process. If
  `user` rejects first, the second `await` is never reached at all.

  `Promise.all` subscribes to both before either can settle, and goes on listening after the first
  failure. Never hold a promise across an `await` without a handler on it.
