version: 1
right:
  - name: a class with a sorted array
    file: ../build-pool/samples/sorted-array.js
  - name: numbers for handles
    file: ../build-pool/samples/numbered-handles.ts
  - name: a generator of callbacks, with Node's lists
    file: ../build-whole-loop/samples/generator.js
wrong:
  - name: no snapshot
    edit:
      - ['[...immediates]', 'immediates']
  - name: sleeps while an immediate waits
    edit:
      - ["    if (immediates.size > 0) return 0;\n", '']
  - name: an immediate does not keep it alive
    edit:
      - [' || immediates.size > 0', '']
  - name: the snapshot cannot be cleared
    edit:
      - ['if (immediates.delete(immediate)) enter', "immediates.delete(immediate);\n      enter"]
  - name: no ticks between immediates
    edit:
      - ['enter(immediate.callback)', 'immediate.callback()']
  - name: reads the clock for each timer
    edit:
      - ['timer.deadline <= now', 'timer.deadline <= kernel.now()']
