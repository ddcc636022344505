version: 1
kind: fix
title: The retry that will not be told
lesson: cancellation
position: 1750
difficulty: 4
prompt: |
  `retry(attempt, ms, signal)` calls `attempt(signal)` until its promise resolves, and resolves with
  that value. After each failure it pauses for `ms`.

  It goes on after it has been cancelled. Make these hold:

  - Once `signal` is aborted, even before the call, no attempt starts, and `retry` rejects at once
    with `signal.reason`.
  - Each attempt is still given the signal, but may ignore it. Do not wait for one that does.
  - However it ends, `retry` leaves no timer running and no listener on `signal`, which other calls
    share.
hints:
  - >-
    The abort can come at three moments: before the call, during an attempt, or during a pause.
    Follow each.
  - >-
    An `abort` listener hears only of the future, so look at the signal before each attempt too.
    Race the attempt against a promise that the listener rejects.
  - >-
    `sleep` takes `{ signal }`, but rejects with an error of its own, not with the reason. Remove
    your listener in a `finally`.
explanation: |
  The `catch` took a cancellation for one more failure, and tried again. A loop that retries has to
  tell the two apart, and the signal itself is the surest way to.

  The solution looks at the signal before each attempt, which covers an abort in the past. One
  listener covers the future, by winning the race against an attempt that takes no notice. The
  pause is given the signal, so that its timer is cleared. And the `finally` matters most when
  nothing is cancelled: `{ once: true }` would remove the listener only after an abort.
