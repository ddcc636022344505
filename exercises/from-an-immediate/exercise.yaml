version: 1
kind: predict
title: The same two, from an immediate
lesson: races
position: 1315
difficulty: 3
tier: race
prompt: What does this program print?
hints:
  - The inner immediate has to wait for the next check phase.
  - The timers phase lies on the way. Is the timer due by then?
decoys:
  - outer
explanation: >-
  From check, the loop reaches the timers before it reaches check again. The timer runs there only
  if the clock has ticked in the meantime, so this is the same race as in the main script.
