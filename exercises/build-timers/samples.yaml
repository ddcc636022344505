version: 1
right:
  - name: a class with a sorted array
    file: ../build-pool/samples/sorted-array.js
  - name: numbers for handles
    file: ../build-pool/samples/numbered-handles.ts
  - name: a generator of callbacks, with Node's lists
    file: ../build-whole-loop/samples/generator.js
  - name: one timer for each turn
    code: |
      exports.createLoop = (kernel, timers = new Set()) => ({
        setTimeout(callback, delay) {
          const timer = { callback, at: kernel.now() + Math.max(1, delay) };
          timers.add(timer);
          return timer;
        },
        clearTimeout: (timer) => timers.delete(timer),
        run(main) {
          for (main(); timers.size > 0; ) {
            const next = [...timers].reduce((a, b) => (b.at < a.at ? b : a));
            if (next.at > kernel.now()) kernel.wait(next.at - kernel.now());
            timers.delete(next);
            next.callback();
          }
        },
      });
wrong:
  - name: ties in any order
    edit:
      - [' || a.id - b.id', '']
  - name: the delay for a deadline
    edit:
      - ['kernel.now() + Math.max', 'Math.max']
  - name: no least delay
    edit:
      - ['Math.max(1, delay)', 'delay']
  - name: wakes every millisecond
    edit:
      - ['kernel.wait(pollTimeout())', 'kernel.wait(1)']
  - name: a negative wait
    edit:
      - ['Math.max(0, (nextTimer()?.deadline ?? Infinity) - kernel.now())', 'nextTimer()!.deadline - kernel.now()']
  - name: sleeps for a cleared timer
    edit:
      - ['return active.size > 0', 'return heap.peek() !== undefined']
      - ['(nextTimer()?.deadline ?? Infinity)', 'heap.peek()!.deadline']
      - ['timer = nextTimer(); timer &&', 'timer = heap.peek(); timer &&']
      - ["timer = nextTimer()) {\n      active.delete(timer);\n      timer.callback();", "timer = heap.peek()) {\n      heap.pop();\n      if (active.delete(timer)) timer.callback();"]
