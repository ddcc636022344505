version: 1
kind: predict
title: Flowing without you
lesson: streams
position: 1615
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - The first `data` listener starts the flow. Does the flow need a turn of the loop?
  - A stream does not repeat an event for a listener that comes late.
decoys:
  - got a
  - got b
  - end
  - counted 0
explanation: >-
  The counting listener sets the stream flowing. Its chunks are at hand, so ticks and microtasks
  deliver them all, and `end` too, before the immediate. The later listeners hear nothing. Without
  the counter, the stream would have kept its data until they came: attach every listener before
  the first `await`, or none.
