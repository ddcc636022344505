version: 1
kind: predict
title: Refreshed, cleared, revived
lesson: timers
position: 725
difficulty: 4
tier: guaranteed
prompt: What does this program print?
hints:
  - '`refresh()` starts a timer again from now, which sends it to the back of its list.'
  - It revives a timer that has fired. Does it revive one that was cleared?
decoys:
  - e
explanation: >-
  Refreshing `a` moves it behind `d`, and `b` is cleared, so the list is c, d, a. The callback of
  `d` revives `c`, which fires again 30 ms later. A cleared timer has lost its callback for good,
  so refreshing `b` does nothing.
