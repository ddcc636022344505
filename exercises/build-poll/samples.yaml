version: 1
right:
  - name: a class with a sorted array
    file: ../build-pool/samples/sorted-array.js
  - name: numbers for handles
    file: ../build-pool/samples/numbered-handles.ts
  - name: a generator of callbacks, with Node's lists
    file: ../build-whole-loop/samples/generator.js
wrong:
  - name: a job does not keep it alive
    edit:
      - [' || requests.size > 0', '']
  - name: immediates before I/O
    edit:
      - ["poll();\n        runCheck();", "runCheck();\n        if (isAlive()) poll();"]
  - name: only the first job that finished
    edit:
      - ['of finished)', 'of finished.slice(0, 1))']
  - name: no ticks after an I/O callback
    edit:
      - ['      enter(callback);', '      callback();']
  - name: skips a wait of 0
    edit:
      - ['kernel.wait(pollTimeout())', 'pollTimeout() > 0 || immediates.size + active.size === 0 ? kernel.wait(pollTimeout()) : []']
  - name: waits for the job, whatever the timers
    edit:
      - ['    if (immediates.size > 0) return 0;', "    if (immediates.size > 0) return 0;\n    if (requests.size > 0) return Infinity;"]
