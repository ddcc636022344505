version: 1
kind: fix
title: The export that eats the memory
lesson: streams
position: 1650
difficulty: 3
prompt: |
  `exportRows(rows, out)` writes each row, in order, to the object-mode stream `out`, and ends it.
  `rows` is an iterable that makes its rows on demand, and there may be millions.

  With a slow client, the whole export piles up in memory. Make these hold:

  - Nothing is written while `out` is full, and the rows do not pile up anywhere else.
  - The promise resolves once `out` has finished.
  - If `out` fails, it rejects with that error. If `out` is destroyed with no error while rows
    are still to be stored, as when a client hangs up, it rejects too. Either way, it stops taking
    rows.
hints:
  - >-
    What does `write` return, and which event says that there is room again?
  - >-
    That event never comes from a stream that has been destroyed. Neither does `finish`, and there
    need be no `error`.
  - >-
    `pipeline`, from `node:stream/promises`, takes an iterable as its source.
explanation: |
  `write` accepts every row, so a loop that ignores its answer moves the whole export into the
  stream's buffer. Waiting for `drain` cures that, and brings the second fault: a stream can stop
  in three ways, by finishing, by failing, or by just being closed. A wait that knows only two of
  them hangs on the third, and holds on to the rows' source for good.

  `pipeline` pauses for `drain`, and watches for all three. By hand, race each wait against
  `finished(out)`.
