version: 1
kind: predict
title: A listener that throws
lesson: node-and-browser
position: 1915
difficulty: 3
tier: guaranteed
prompt: This program crashes. What does it print to stdout before that?
hints:
  - >-
    `EventTarget` follows the browser's rule: one listener's error stops neither the others nor
    the caller.
  - >-
    The error is reported as uncaught, from a tick. What does Node do about an uncaught error?
decoys:
  - boom
explanation: >-
  As in a browser, `dispatchEvent` catches the error, calls the next listener and returns. A
  browser would log the error and go on to the timer. Node throws it again from a tick, where it
  ends the process.
