version: 1
kind: build
title: "Build a loop 4: microtasks"
lesson: ticks-and-microtasks
position: 2084
difficulty: 3
prompt: |
  Carry on from your answer to [part 3](/exercises/build-ticks/). Add `queueMicrotask`, the queue
  that promise callbacks use too. After each callback Node runs ticks first and microtasks second,
  and neither queue interrupts the other.
hints:
  - >-
    There are two queues, and each is run until it is empty.
  - >-
    A microtask queues a tick. Does it run before the microtasks that are already waiting? And
    does it run before the next timer?
  - >-
    Empty the ticks, empty the microtasks, and go round again while there are ticks.
explanation: |
  Ticks do not have a higher priority; they only get the first turn. The microtask queue belongs
  to V8, and once Node has asked V8 to run it, it runs to its end, with whatever is added on the
  way. A tick that is queued meanwhile has to wait.

  The outer `do … while` is what stops that tick from being left until after the next callback.
