// No lists are kept. A list is the timers that share a delay, in the order of one array.
class Timer {
  keepsAlive = true;
  constructor(callback, delay, repeats) {
    Object.assign(this, { callback, repeats, delay: delay >= 1 && delay < 2 ** 31 ? delay | 0 : 1 });
  }
  unref() {
    this.keepsAlive = false;
    return this;
  }
}

function EventLoop(kernel) {
  const state = { timers: [], ticks: [], microtasks: [], immediates: [], waiting: [], busy: [] };

  function schedule(timer, start) {
    timer.due = start + timer.delay;
    state.timers.push(timer);
    return timer;
  }
  function remove(list, item) {
    if (list.includes(item)) list.splice(list.indexOf(item), 1);
  }
  function earliest() {
    return state.timers.reduce((best, timer) => (best && best.due <= timer.due ? best : timer), null);
  }
  function invoke(callback) {
    callback();
    if (state.ticks.length + state.microtasks.length > 0) invoke(emptyQueues);
  }
  function emptyQueues() {
    for (let next; (next = state.ticks.shift()); ) next();
    for (let next; (next = state.microtasks.shift()); ) next();
  }
  function dispatch() {
    for (const request of state.waiting.splice(0, kernel.threads - state.busy.length)) {
      state.busy.push(request);
      kernel.start(request.job);
    }
  }
  function fireDue(now) {
    for (let timer = earliest(); timer && timer.due <= now; ) {
      const { delay } = timer;
      const start = kernel.now();
      remove(state.timers, timer);
      if (timer.repeats) schedule(timer, start);
      invoke(timer.callback);
      timer = state.timers.find((other) => other.delay === delay && other.due <= now) ?? earliest();
    }
  }

  this.setTimeout = (callback, delay) => schedule(new Timer(callback, delay, false), kernel.now());
  this.setInterval = (callback, delay) => schedule(new Timer(callback, delay, true), kernel.now());
  this.clearTimeout = this.clearInterval = (timer) => remove(state.timers, timer);
  this.nextTick = (callback) => state.ticks.push(callback);
  this.queueMicrotask = (callback) => state.microtasks.push(callback);
  this.setImmediate = (callback) => state.immediates[state.immediates.push([callback]) - 1];
  this.clearImmediate = (immediate) => remove(state.immediates, immediate);
  this.submit = (job, callback) => dispatch(state.waiting.push({ job, callback }));
  this.run = (main) => {
    invoke(main);
    while (state.busy.length || state.immediates.length || state.timers.some((timer) => timer.keepsAlive)) {
      const timeout = state.immediates.length ? 0 : (earliest()?.due ?? Infinity) - kernel.now();
      const done = kernel.wait(timeout < 0 ? 0 : timeout).map((job) => state.busy.find((request) => request.job === job));
      state.busy = state.busy.filter((request) => !done.includes(request));
      dispatch();
      for (const { callback } of done) invoke(callback);
      for (const immediate of state.immediates.slice()) {
        if (!state.immediates.includes(immediate)) continue;
        remove(state.immediates, immediate);
        invoke(immediate[0]);
      }
      fireDue(kernel.now());
    }
  };
}

module.exports = { createLoop: (kernel) => new EventLoop(kernel) };
