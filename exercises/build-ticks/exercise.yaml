version: 1
kind: build
title: "Build a loop 3: ticks"
lesson: ticks-and-microtasks
position: 2083
difficulty: 2
prompt: |
  Carry on from your answer to [part 2](/exercises/build-timers/). Add `nextTick`. Ticks run in
  the order that they were queued, as soon as the main script or any one callback has returned,
  and before the loop does anything else.
hints:
  - >-
    The tick queue is no phase of the loop. Where does your loop call the program's code?
  - >-
    Send every such call, `main` included, through one function that empties the queue afterwards.
  - >-
    A tick can queue a tick. Take from the front until the queue is empty, rather than walking a
    copy.
explanation: |
  libuv knows nothing of ticks. Node wraps each entry into JavaScript, and empties the queue on
  the way out; `enter` is that wrapper in the solution.

  Since it runs until the queue is empty, a tick that always queues another starves the loop. And
  since it follows each timer, not each pass, you have built Node 11 and later. Move it outside
  the pass and you have Node 10.
