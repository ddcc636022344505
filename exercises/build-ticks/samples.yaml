version: 1
right:
  - name: a class with a sorted array
    file: ../build-pool/samples/sorted-array.js
  - name: numbers for handles
    file: ../build-pool/samples/numbered-handles.ts
  - name: a generator of callbacks, with Node's lists
    file: ../build-whole-loop/samples/generator.js
wrong:
  - name: no ticks after the main script
    edit:
      - ['enter(main)', 'main()']
  - name: ticks after the pass, as in Node 10
    edit:
      - ['enter(timer.callback)', 'timer.callback()']
      - ['        runTimers();', '        enter(runTimers);']
  - name: walks a copy
    edit:
      - ['while (ticks.length > 0) ticks.shift()?.();', 'for (const tick of ticks.splice(0)) tick();']
  - name: last in, first out
    edit:
      - ['ticks.shift()', 'ticks.pop()']
  - name: each tick drains the rest
    edit:
      - ['while (ticks.length > 0) ticks.shift()?.();', 'for (const tick of ticks.splice(0)) enter(tick);']
  - name: a set of callbacks
    edit:
      - ['ticks.push(callback);', 'if (!ticks.includes(callback)) ticks.push(callback);']
