version: 1
right:
  - name: a class with a sorted array
    file: samples/sorted-array.js
  - name: numbers for handles
    file: samples/numbered-handles.ts
  - name: a generator of callbacks, with Node's lists
    file: ../build-whole-loop/samples/generator.js
wrong:
  - name: last in, first out
    edit:
      - ['waitingJobs.shift()', 'waitingJobs.pop()']
  - name: four threads, always
    edit:
      - ['= kernel.threads', '= 4']
  - name: one thread for each wait
    edit:
      - ['freeThreads += finished.length', 'freeThreads += Math.min(1, finished.length)']
  - name: starts jobs only as they are submitted
    edit:
      - ["finished.length;\n    startJobs();", 'finished.length;']
  - name: leaves a thread idle
    edit:
      - ['freeThreads > 0', 'freeThreads > 1']
  - name: a new job jumps the queue
    edit:
      - ["finished.length;\n    startJobs();", 'finished.length;']
      - ["      enter(callback);\n    }", "      enter(callback);\n    }\n    startJobs();"]
      - ["waitingJobs.push(job);\n      startJobs();", "if (freeThreads === 0) return void waitingJobs.push(job);\n      freeThreads--;\n      kernel.start(job);"]
