version: 1
kind: predict
title: A puzzle from a web page
lesson: node-and-browser
position: 1910
difficulty: 2
tier: guaranteed
prompt: This was written for a browser. What does Node print to stdout?
hints:
  - Node draws nothing. Does it have `requestAnimationFrame`?
  - What happens to queued callbacks when the script throws?
decoys:
  - undefined
explanation: >-
  The fourth line throws a `ReferenceError`. A browser would report an error and carry on with its
  queues. Node ends the process, so neither the promise job nor the timer ever runs.
