class Loop {
  #timers = [];
  #ticks = [];
  #jobs = [];
  #immediates = [];
  #backlog = [];
  #running = new Map();

  constructor(kernel) {
    this.kernel = kernel;
  }

  setTimeout(callback, delay) {
    const timer = { callback, at: this.kernel.now() + (delay >= 1 ? delay : 1) };
    this.#timers.push(timer);
    this.#timers.sort((a, b) => a.at - b.at);
    return timer;
  }
  clearTimeout(timer) {
    this.#timers = this.#timers.filter((other) => other !== timer);
  }
  nextTick(callback) {
    this.#ticks.push(callback);
  }
  queueMicrotask(callback) {
    this.#jobs.push(callback);
  }
  setImmediate(callback) {
    const immediate = { callback };
    this.#immediates.push(immediate);
    return immediate;
  }
  clearImmediate(immediate) {
    immediate.callback = null;
  }
  submit(job, callback) {
    this.#backlog.push([job, callback]);
    this.#fill();
  }

  #fill() {
    while (this.#backlog.length && this.#running.size < this.kernel.threads) {
      const [job, callback] = this.#backlog.shift();
      this.#running.set(job, callback);
      this.kernel.start(job);
    }
  }

  #call(callback) {
    callback?.();
    while (this.#ticks.length + this.#jobs.length) {
      for (const queue of [this.#ticks, this.#jobs]) while (queue.length) queue.shift()();
    }
  }

  run(main) {
    this.#call(main);
    while (this.#timers.length || this.#immediates.length || this.#running.size) {
      const next = this.#timers[0]?.at ?? Infinity;
      const finished = this.kernel.wait(this.#immediates.length ? 0 : Math.max(0, next - this.kernel.now())) ?? [];
      const callbacks = finished.map((job) => this.#running.get(job));
      finished.forEach((job) => this.#running.delete(job));
      this.#fill();
      callbacks.forEach((callback) => this.#call(callback));
      for (const immediate of this.#immediates.splice(0)) this.#call(immediate.callback);
      const now = this.kernel.now();
      while (this.#timers[0]?.at <= now) this.#call(this.#timers.shift().callback);
    }
  }
}

exports.createLoop = (kernel) => new Loop(kernel);
