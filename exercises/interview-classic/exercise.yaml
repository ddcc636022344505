version: 1
kind: predict
title: The interview classic
lesson: node-and-browser
position: 1905
difficulty: 2
tier: guaranteed
prompt: This puzzle uses nothing that is particular to Node. What does it print?
hints:
  - Write down everything that is synchronous first.
  - Two microtasks are then waiting. Which was queued first?
decoys:
  - inner end
explanation: >-
  The calls and the executor run in the script. The `await` queued its microtask before the `then`
  did, and the timer comes after both. Older answers put `then` first, because `await` cost three
  jobs before Node 12.
