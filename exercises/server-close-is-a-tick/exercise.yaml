version: 1
kind: predict
title: Not every close is the close phase
lesson: check-and-close
position: 1015
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - A server with no connections has nothing to wait for.
  - >-
    It emits `close` with `process.nextTick`, and the `listening` callback is itself a tick.
decoys:
  - connection
explanation: >-
  A server's `close` event does not come from the close phase. With no connections open it is
  queued as a tick, which runs ahead of the promise job and long before the immediate.
