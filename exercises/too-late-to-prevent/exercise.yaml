version: 1
kind: predict
title: An async listener
lesson: node-and-browser
position: 1907
difficulty: 2
tier: guaranteed
prompt: >-
  `dispatchEvent` returns `false` if a listener has prevented the default. What is printed?
hints:
  - The script is on the stack throughout `dispatchEvent`. When can a microtask run?
  - Nobody awaits the promise that a listener returns.
decoys:
  - 'allowed: false'
explanation: >-
  The first listener returns at its `await`, and its microtask has to wait for the script to end.
  By then `dispatchEvent` has called the second listener and given its answer. A browser does the
  same for an event that a script dispatches. For a real click it would run the microtask between
  the two listeners, in time.
