version: 1
kind: predict
title: Asked to stop twice
lesson: shutdown
position: 1810
difficulty: 3
tier: guaranteed
prompt: '`process.emit` stands in for a signal that comes twice. What does this program print?'
hints:
  - The flag keeps the second call from saving again. What does that call return?
  - Which of the two listeners gets past its `await` first?
decoys:
  - saved
explanation: >-
  The second `stop` returns at once, and its caller takes that to mean that the work is done. It
  exits from a microtask, while the first is still saving. Keep the promise of the first call in
  place of a flag, and give that to every caller.
