version: 1
kind: fix
title: The answer to an old question
lesson: races
position: 1355
difficulty: 3
prompt: |
  `searchBox(search, show)` returns a function that is called with the query at each keystroke.
  `search(query)` returns a promise of the results.

  Now and then the page ends up showing the results for an earlier query. Make sure that older
  results never replace newer ones, and that the last query's results are shown. Send every query
  at once: do not wait for the one before.
hints:
  - >-
    Requests leave in order. In what order do the responses come?
  - >-
    After the `await`, the function has to find out whether it is still the latest call.
  - >-
    Number the calls. Comparing the query's text is not enough, since the same text can be typed
    twice.
explanation: |
  Each call shows its results when its own response arrives, so the slowest response wins, not the
  newest. Nothing can make responses arrive in order; the cure is to recognise a stale one.

  Take a number before the `await`, and compare it with the latest after. What you knew before a
  pause has to be checked again after it.
