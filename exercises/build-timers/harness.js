// Runs a real Node program on the learner's loop. Every later part uses this harness too.
const THREADS = 4;
const MAX_WAITS = 60;
const HASH_ITERATIONS_PER_MS = 1000;

/** Jobs that have been submitted and not yet started, oldest first. */
const durations = new Map();
let running = [];
let clock = 0;
let waits = 0;
let returned = false;

const kernel = {
  threads: THREADS,
  now: () => clock,
  start(job) {
    if (!durations.has(job)) throw new Error('kernel.start() needs a submitted job that has not started yet');
    if (running.length === THREADS) throw new Error(`kernel.start(): all ${THREADS} threads are busy`);
    if (durations.keys().next().value !== job) throw new Error('kernel.start(): an older job is still waiting');
    running.push({ job, ends: clock + durations.get(job) });
    durations.delete(job);
  },
  wait(timeout) {
    if (!(timeout >= 0)) throw new Error(`kernel.wait() needs a timeout of 0 or more, not ${timeout}`);
    if (++waits > MAX_WAITS) {
      throw new Error(`the loop spins: it called kernel.wait() over ${MAX_WAITS} times. Sleep until there is work, and stop when there is none`);
    }
    const wakes = Math.min(clock + Math.ceil(timeout), ...running.map(({ ends }) => ends));
    if (wakes === Infinity) throw new Error('kernel.wait(Infinity) would never return: no job is running');
    if (wakes > clock && durations.size > 0 && running.length < THREADS) {
      throw new Error('the loop sleeps while a job waits and a thread is free');
    }
    clock = Math.max(clock, wakes);
    const finished = running.filter(({ ends }) => ends <= clock).sort((a, b) => a.ends - b.ends);
    running = running.filter(({ ends }) => ends > clock);
    return finished.map(({ job }) => job);
  },
};

const loop = load().createLoop(kernel);
const method = (name) => (...args) => loop[name](...args);

function submit(ms, callback) {
  const job = {};
  durations.set(job, ms);
  loop.submit(job, () => callback(null));
}

const modules = {
  'node:fs': { stat: (path, callback) => submit(0, callback) },
  'node:crypto': {
    pbkdf2: (password, salt, iterations, length, digest, callback) =>
      submit(iterations / HASH_ITERATIONS_PER_MS, callback),
  },
};

const globals = {
  // Work that was handed to the real loop comes after run() has returned, and does not count.
  console: { log: (line) => returned || report(line) },
  process: { nextTick: method('nextTick') },
  require: (name) => modules[name],
  __filename: 'program.cjs',
  // Time passes while a program watches the clock.
  Date: { now: () => clock++ },
};
for (const name of ['Timeout', 'Interval', 'Immediate']) {
  globals[`set${name}`] = method(`set${name}`);
  globals[`clear${name}`] = method(`clear${name}`);
}
globals.queueMicrotask = method('queueMicrotask');
globals.setTimeout = (callback, delay) => {
  const start = clock;
  return loop.setTimeout(() => {
    if (delay < 2 ** 31 && clock - start < Math.trunc(delay)) {
      throw new Error(`a timer of ${delay} ms ran after only ${clock - start} ms`);
    }
    callback();
  }, delay);
};

if (program) {
  const main = new Function(...Object.keys(globals), `'use strict'; ${program}`);
  loop.run(() => main(...Object.values(globals)));
} else {
  // Too many jobs for real Node to have one order. Each submits another when it calls back.
  let finished = 0;
  const twice = (ms) => submit(ms, () => (finished++, submit(ms, () => finished++)));
  loop.run(() => input.durations.forEach(twice));
  report(`${finished} jobs called back`);
}
returned = true;
