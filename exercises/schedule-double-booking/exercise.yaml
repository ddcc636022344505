version: 1
kind: schedule
title: The last seat, sold twice
lesson: races
position: 1352
difficulty: 3
prompt: |
  There is one seat left. The second customer comes 5 ms after the first, and is told that it has
  gone. Sell it to both. Each `stat` stands for a trip to a database.
hints:
  - >-
    `book` checks the seat, pauses for the payment, and only then takes it. What can run during
    the pause?
  - >-
    The second customer's check has to come after the first's check, and before the first's
    payment is through. Or the other way round.
  - >-
    Hold back the first payment until the timer has fired and the second check has called back.
explanation: |
  The check and the act are separated by an `await`, and any callback can run there. Both
  customers see a free seat, both pay, and both take it. One thread prevents data races, and does
  nothing against this.

  Take the seat in the same synchronous stretch as the check, and give it back if the payment
  fails.
