version: 1
kind: schedule
title: Releasing another's lock
lesson: production
position: 1552
difficulty: 4
prompt: |
  This lock has a lease: if its holder takes more than 10 ms, it is taken to be dead, and the next
  worker gets the lock. That much is by design. But a worker that holds a **valid** lease should
  never lose the lock.

  Make `c` take the lock while `b`'s lease is still good.
hints:
  - >-
    `release` never asks who is calling. Who could call it while `b` holds the lock?
  - >-
    `a` has to outlast its lease, and then finish after all, while `b` is still at work.
  - >-
    Hold `a`'s job back until its lease has expired. In the next poll, let `a`'s job call back
    before `b`'s.
explanation: |
  A timeout does not stop the work that it gave up on. `a` was slow, not dead. When it finished,
  it released a lock that was by then `b`'s, cancelled `b`'s lease, and let `c` in.

  Give each holder a token, and ignore a release that carries an old one. Distributed locks need
  the same cure, for the same reason: a pause can be longer than any lease.
