// The phases are one generator of callbacks, and `run` drains the two queues after each.
export function createLoop(kernel) {
  const lists = new Map();
  const inFlight = new Map();
  const ticks = [], microtasks = [], backlog = [];
  let immediates = [];
  let rank = 0;

  const everyTimer = () => lists.values().flatMap((list) => list.timers);
  const isAlive = () => inFlight.size > 0 || immediates.some((each) => each.run) || everyTimer().some((timer) => timer.ref);
  const topList = () => lists.values().toArray().sort((a, b) => a.expiry - b.expiry || a.rank - b.rank)[0];

  function arm(timer, from) {
    timer.due = from + timer.ms;
    if (!lists.has(timer.ms)) lists.set(timer.ms, { ms: timer.ms, timers: [], expiry: timer.due, rank: rank++ });
    lists.get(timer.ms).timers.push(timer);
    return timer;
  }

  const set = (repeats) => (run, delay) => {
    const ms = delay >= 1 && delay <= 0x7fffffff ? Math.floor(delay) : 1;
    return arm({ run, ms, repeats, ref: true, unref() { this.ref = false; } }, kernel.now());
  };

  function clear(timer) {
    timer.repeats = false;
    const list = lists.get(timer.ms);
    if (list) list.timers = list.timers.filter((other) => other !== timer);
  }

  function pump() {
    while (backlog.length > 0 && inFlight.size < kernel.threads) {
      const { job, run } = backlog.shift();
      inFlight.set(job, run);
      kernel.start(job);
    }
  }

  function* timersPhase() {
    const now = kernel.now();
    for (let list = topList(); list?.expiry <= now; list = topList()) {
      while (list.timers[0]?.due <= now) {
        const timer = list.timers.shift();
        yield () => {
          const began = kernel.now();
          timer.run();
          if (timer.repeats) arm(timer, began);
        };
      }
      if (list.timers.length === 0) lists.delete(list.ms);
      else Object.assign(list, { expiry: list.timers[0].due, rank: rank++ });
    }
  }

  function* callbacks(main) {
    yield main;
    while (isAlive()) {
      const sleep = immediates.length > 0 ? 0 : (topList()?.expiry ?? Infinity) - kernel.now();
      for (const job of kernel.wait(Math.max(0, sleep))) {
        const run = inFlight.get(job);
        inFlight.delete(job);
        pump();
        yield run;
      }
      for (const immediate of immediates.splice(0)) if (immediate.run) yield immediate.run;
      yield* timersPhase();
    }
  }

  return {
    setTimeout: set(false),
    setInterval: set(true),
    clearTimeout: clear,
    clearInterval: clear,
    nextTick: ticks.push.bind(ticks),
    queueMicrotask: microtasks.push.bind(microtasks),
    setImmediate: (run) => immediates[immediates.push({ run }) - 1],
    clearImmediate: (immediate) => delete immediate.run,
    submit: (job, run) => pump(backlog.push({ job, run })),
    run(main) {
      for (const callback of callbacks(main)) {
        ticks.push(callback);
        while (ticks.length > 0) {
          while (ticks.length > 0) ticks.shift()();
          while (microtasks.length > 0) microtasks.shift()();
        }
      }
    },
  };
}
