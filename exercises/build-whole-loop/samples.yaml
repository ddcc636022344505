version: 1
right:
  - name: a generator of callbacks
    file: samples/generator.js
  - name: a class with one array of timers
    file: samples/flat-timers.js
  - name: the solution, with a sorted array for its heap
    edit:
      - ['new Heap<TimerList>((a, b) => (a.expiry - b.expiry || a.id - b.id) < 0);', "{\n    all: [] as TimerList[],\n    peek: () => heap.all[0],\n    pop: () => heap.all.shift(),\n    push: (list: TimerList) => void (heap.all = [...heap.all, list].sort((a, b) => a.expiry - b.expiry)),\n  };"]
wrong:
  - name: an interval catches up
    edit:
      - ['timer.start = kernel.now();', 'timer.start += timer.delay;']
  - name: an interval counts from after its callback
    edit:
      - ["timer.start = kernel.now();\n    timer.callback();", "timer.callback();\n    timer.start = kernel.now();"]
  - name: unref clears the timer
    edit:
      - ["      referenced.delete(timer);\n      return timer;", "      stopTimer(timer);\n      return timer;"]
  - name: no truncation
    edit:
      - ['Math.trunc(asked)', 'asked']
  - name: no largest delay
    edit:
      - [' && asked < 2 ** 31', '']
  - name: one timer, and then the heap again
    edit:
      - ['if (active.has(timer)) enter(() => fire(timer));', "if (active.has(timer)) enter(() => fire(timer));\n      if (list.timers[0]) return heap.push(Object.assign(list, { expiry: list.timers[0].start + list.delay }));"]
  - name: each round references the timer again
    edit:
      - ['    list.timers.push(timer);', "    list.timers.push(timer);\n    referenced.add(timer);"]
