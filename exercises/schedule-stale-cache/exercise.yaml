version: 1
kind: schedule
title: The cache that stays wrong
lesson: production
position: 1550
difficulty: 4
prompt: |
  A reader fills the cache from the database. A writer updates the database and then empties the
  cache, as it should. Leave the old price in the cache for good. Each `stat` stands for one
  message on its way.
hints:
  - >-
    Each side takes two steps. List the four, and mark where the price is read, and where the
    cache is set and emptied.
  - >-
    The reader has to read before the write, and fill the cache after the writer has emptied it.
  - >-
    Let the query arrive first. Then hold back its reply until both of the writer's jobs have
    called back.
explanation: |
  The reader's reply was true when it left the database, and stale when it arrived. In between,
  the writer had changed the price and emptied a cache that was still empty. Nothing will empty it
  again.

  It takes one slow reply, so it is rare, and it lasts, so it is noticed. Give each key a version
  that the writer raises, and let the reader fill the cache only if the version is the one that it
  started with.
