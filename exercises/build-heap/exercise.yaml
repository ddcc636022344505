version: 1
kind: build
title: "Build a loop 1: the timer heap"
lesson: timers
position: 2081
difficulty: 2
prompt: |
  In eight parts you will write an event loop that prints what real Node prints. It starts with
  the structure that answers "which timer is next?"

  Finish `Heap`. `before(a, b)` says whether `a` must come out ahead of `b`, and is your only way
  to compare items. `peek` returns the first item, and `pop` removes and returns it; both give
  `undefined` when the heap is empty.

  A server can hold a great many timers, so comparisons are counted: `push` and `pop` may each
  take a small multiple of log n, and `peek` none.
hints:
  - >-
    Keep a binary tree in an array: the children of index `i` are at `2i + 1` and `2i + 2`. The
    one rule is that no child comes before its parent.
  - >-
    `push`: put the item at the end, and swap it with its parent for as long as it comes before
    that parent.
  - >-
    `pop`: move the last item to the root, and swap it with the earlier of its children for as
    long as that child comes before it. Mind the heap of one item.
explanation: |
  A loop only ever needs the earliest timer, so sorting them all is wasted work. A heap keeps just
  enough order: the root is first, and a change repairs one path from root to leaf, which is log n
  long.

  A heap does not keep equal items in the order that they came. That is why libuv and Node both
  break ties with a counter, as you will in the next part.
