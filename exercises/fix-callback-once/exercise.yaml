version: 1
kind: fix
title: Call back once
lesson: blocking
position: 255
difficulty: 2
prompt: |
  `saveAll(records, save, callback)` saves every record at the same time, through the error-first
  `save(record, callback)`. There is always at least one record.

  It must call back **exactly once**: with no error when every save has finished, or with an error
  from `save` if any of them fails. Keep the saves concurrent.
hints:
  - >-
    The last save to start need not be the last to finish.
  - >-
    Count the saves that have succeeded. Then ask what happens when two of them fail.
  - >-
    Keep a flag that says that you have called back, and ignore whatever arrives after it is set.
explanation: |
  There are two faults. The last record's callback was taken to mean that all were done, but it
  may be the first to arrive. And each failure called back, so two failures answered the caller
  twice; in a server that is a second response to one request.

  A counter cures the first and a flag the second. A promise has the flag built in: it settles
  once, and ignores the rest.
