version: 1
kind: schedule
title: A later deadline goes first
lesson: myths
position: 2050
difficulty: 5
prompt: |
  The work is saved at 30 ms. The shutdown timer is set only after 20 ms of start-up, with a delay
  of 20, so it is never due before 40 ms. Nothing that you do can make its deadline the earlier
  one. Lose the work anyway.
hints:
  - >-
    Node does not keep its timers in one queue by deadline. Which two of these share a list?
  - >-
    Lists are ranked by the deadline of their first timer. Once a list has its turn, it runs every
    timer that it has due.
  - >-
    The heartbeat must not have run yet when the shutdown falls due. Lose 20 ms or more after the
    last `setTimeout`, before the loop first looks at its timers.
explanation: |
  Node keeps one list for each delay. The heartbeat and the shutdown share the 20 ms list, which
  ranks first because of the heartbeat. When the loop is on time, that list runs the heartbeat,
  finds the shutdown not yet due, and goes back behind the save. When the loop is late enough for
  all three to be due, it runs both of its timers before the 30 ms list is looked at.

  So an unrelated timer with the same delay changed the order of the other two. Deadlines promise
  "not before", and nothing about each other.
