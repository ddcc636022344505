type Callback = () => void;

/** A piece of work for a thread. Only the kernel knows what is in it. */
type Job = object;

interface Kernel {
  /** The time, in whole milliseconds. */
  now(): number;
  /**
   * Blocks until a job has finished, or for `timeout` ms, which may be 0 or Infinity. Returns the
   * jobs that have finished since the last call.
   */
  wait(timeout: number): Job[];
  /** Runs a job on a free thread, and throws if there is none. */
  start(job: Job): void;
  /** How many threads there are. A thread is free again once `wait` has returned its job. */
  readonly threads: number;
}

interface Timer {
  readonly callback: Callback;
  readonly deadline: number;
  readonly id: number;
}

class Heap<T> {
  private readonly items: T[] = [];
  private readonly before: (a: T, b: T) => boolean;

  constructor(before: (a: T, b: T) => boolean) {
    this.before = before;
  }

  peek(): T | undefined {
    return this.items[0];
  }

  push(item: T): void {
    const { items } = this;
    let hole = items.length;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (!this.before(item, items[parent])) break;
      items[hole] = items[parent];
      hole = parent;
    }
    items[hole] = item;
  }

  pop(): T | undefined {
    const { items } = this;
    const top = items[0];
    const last = items.pop() as T;
    if (items.length === 0) return top;
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && this.before(items[child + 1], items[child])) child++;
      if (!this.before(items[child], last)) break;
      items[hole] = items[child];
      hole = child;
    }
    items[hole] = last;
    return top;
  }
}

export function createLoop(kernel: Kernel) {
  const heap = new Heap<Timer>((a, b) => (a.deadline - b.deadline || a.id - b.id) < 0);
  /** Timers that have neither run nor been cleared. */
  const active = new Set<Timer>();
  const ticks: Callback[] = [];
  const microtasks: Callback[] = [];
  const immediates = new Set<{ callback: Callback }>();
  /** Jobs that have not yet called back. */
  const requests = new Map<Job, Callback>();
  const waitingJobs: Job[] = [];
  let freeThreads = kernel.threads;
  let lastId = 0;

  /** Every callback goes through here. */
  function enter(callback: Callback): void {
    callback();
    do {
      while (ticks.length > 0) ticks.shift()?.();
      while (microtasks.length > 0) microtasks.shift()?.();
    } while (ticks.length > 0);
  }

  /** A cleared timer stays in the heap until it reaches the top. */
  function nextTimer(): Timer | undefined {
    while (heap.peek() && !active.has(heap.peek() as Timer)) heap.pop();
    return heap.peek();
  }

  function runTimers(): void {
    const now = kernel.now();
    for (let timer = nextTimer(); timer && timer.deadline <= now; timer = nextTimer()) {
      active.delete(timer);
      enter(timer.callback);
    }
  }

  function pollTimeout(): number {
    if (immediates.size > 0) return 0;
    return Math.max(0, (nextTimer()?.deadline ?? Infinity) - kernel.now());
  }

  function startJobs(): void {
    for (; freeThreads > 0 && waitingJobs.length > 0; freeThreads--) {
      kernel.start(waitingJobs.shift() as Job);
    }
  }

  function poll(): void {
    const finished = kernel.wait(pollTimeout());
    freeThreads += finished.length;
    startJobs();
    for (const job of finished) {
      const callback = requests.get(job) as Callback;
      requests.delete(job);
      enter(callback);
    }
  }

  function runCheck(): void {
    for (const immediate of [...immediates]) {
      if (immediates.delete(immediate)) enter(immediate.callback);
    }
  }

  function isAlive(): boolean {
    return active.size > 0 || immediates.size > 0 || requests.size > 0;
  }

  return {
    setTimeout(callback: Callback, delay: number): Timer {
      const timer = { callback, deadline: kernel.now() + Math.max(1, delay), id: ++lastId };
      heap.push(timer);
      active.add(timer);
      return timer;
    },
    clearTimeout(timer: Timer): void {
      active.delete(timer);
    },
    nextTick(callback: Callback): void {
      ticks.push(callback);
    },
    queueMicrotask(callback: Callback): void {
      microtasks.push(callback);
    },
    setImmediate(callback: Callback) {
      const immediate = { callback };
      immediates.add(immediate);
      return immediate;
    },
    clearImmediate(immediate: { callback: Callback }): void {
      immediates.delete(immediate);
    },
    submit(job: Job, callback: Callback): void {
      requests.set(job, callback);
      waitingJobs.push(job);
      startJobs();
    },

    run(main: Callback): void {
      enter(main);
      if (isAlive()) runTimers();
      while (isAlive()) {
        poll();
        runCheck();
        runTimers();
      }
    },
  };
}
