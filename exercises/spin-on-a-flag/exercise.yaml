version: 1
kind: predict
title: Spinning on a flag
lesson: polling
position: 305
difficulty: 2
tier: guaranteed
prompt: What does this program print?
hints:
  - Who would set `ready`, and on which thread?
  - The `while` loop never returns to the event loop.
decoys:
  - saw it
explanation: >-
  The timer is due after 10 ms, but its callback needs the thread that the `while` loop is
  holding. The loop spins for the full 50 ms and gives up. Only then can the timer fire.
