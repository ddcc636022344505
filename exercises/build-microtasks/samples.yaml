version: 1
right:
  - name: a class with a sorted array
    file: ../build-pool/samples/sorted-array.js
  - name: numbers for handles
    file: ../build-pool/samples/numbered-handles.ts
  - name: a generator of callbacks, with Node's lists
    file: ../build-whole-loop/samples/generator.js
wrong:
  - name: one round only
    edit:
      - ['} while (ticks.length > 0);', '} while (false);']
  - name: ticks cut in
    edit:
      - ['while (microtasks.length > 0) microtasks.shift()?.();', 'while (microtasks.length > 0 && ticks.length === 0) microtasks.shift()?.();']
  - name: one queue for both
    edit:
      - ['microtasks.push', 'ticks.push']
  - name: microtasks first
    edit:
      - ["while (ticks.length > 0) ticks.shift()?.();\n      while (microtasks.length > 0) microtasks.shift()?.();", "while (microtasks.length > 0) microtasks.shift()?.();\n      while (ticks.length > 0) ticks.shift()?.();"]
      - ['} while (ticks.length > 0);', '} while (microtasks.length > 0);']
  - name: microtasks after each tick
    edit:
      - ['while (ticks.length > 0) ticks.shift()?.();', 'ticks.shift()?.();']
  - name: walks a copy of the microtasks
    edit:
      - ['while (microtasks.length > 0) microtasks.shift()?.();', 'for (const job of microtasks.splice(0)) job();']
      - ['} while (ticks.length > 0);', '} while (ticks.length + microtasks.length > 0);']
