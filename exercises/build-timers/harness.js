// Runs a real Node program on the learner's loop. Every later part uses this harness too.
const THREADS = input?.threads ?? 4;
const HASH_ITERATIONS_PER_MS = 1000;
/** A loop may wake for nothing now and then, as for a timer that has been cleared. */
const MAX_IDLE_WAITS = 12;
const MAX_CALLBACKS = 5000;

/** What the program is waiting for. Jobs are oldest first, and go through the states in turn. */
const timers = new Set();
const immediates = new Set();
const jobs = new Map();
const jobsThatAre = (state) => [...jobs.values()].filter((job) => job.state === state);
let clock = 0;
let idleWaits = 0;
let callbacks = 0;
let returned = false;

const kernel = {
  threads: THREADS,
  now: () => clock,
  start(handle) {
    const job = jobs.get(handle);
    if (job?.state !== 'queued') fail('`kernel.start` needs a submitted job that has not started yet');
    if (jobsThatAre('running').length === THREADS) fail(`\`kernel.start\` is called, and all ${THREADS} threads are busy`);
    if (jobsThatAre('queued')[0] !== job) fail('`kernel.start` is given a job while an older one still waits');
    Object.assign(job, { state: 'running', ends: clock + job.ms });
  },
  wait(timeout) {
    if (!(timeout >= 0)) fail(`\`kernel.wait\` needs a timeout of 0 or more, not ${timeout}`);
    if (++idleWaits > MAX_IDLE_WAITS) fail('the loop wakes again and again with nothing to run. Sleep until there is work, and stop when there is none');
    const running = jobsThatAre('running');
    const wakes = Math.min(clock + Math.ceil(timeout), ...running.map(({ ends }) => ends));
    if (wakes > clock) checkSleep(wakes, running.length);
    clock = Math.max(clock, wakes);
    const finished = running.filter(({ ends }) => ends <= clock).sort((a, b) => a.ends - b.ends);
    for (const job of finished) job.state = 'finished';
    return finished.map(({ handle }) => handle);
  },
};

function checkSleep(wakes, busyThreads) {
  const waiting = [...timers];
  const due = Math.min(...waiting.map((timer) => timer.due));
  if (immediates.size > 0) fail('the loop sleeps while an immediate waits');
  if (jobsThatAre('finished').length > 0) fail('the loop sleeps while a job that has finished waits for its callback');
  if (jobsThatAre('queued').length > 0 && busyThreads < THREADS) fail('the loop sleeps while a job waits and a thread is free');
  if (busyThreads === 0 && !waiting.some((timer) => timer.referenced)) fail('the loop sleeps, though nothing is left that keeps it alive');
  if (wakes > Math.max(due, clock) + 1) fail(`the loop sleeps until ${wakes} ms, and a timer is due at ${due} ms`);
}

const { createLoop } = load();
// A second loop, which is never run, has a timer that must not show on the first.
if (input?.decoy) createLoop({ ...kernel }).setTimeout(() => fail('a timer runs on another loop than the one that it was set on'), 1);
const loop = createLoop(kernel);

function call(name, ...args) {
  if (typeof loop?.[name] !== 'function') fail(`the loop that \`createLoop\` returns has no \`${name}\` method`);
  return loop[name](...args);
}

/** The loop is handed one function for each of the program's, so that it can be given the same one twice. */
function entriesFor(check) {
  const entries = new Map();
  return (callback) => {
    const enter = () => {
      // Work that was handed to the real loop comes after run() has returned, and does not count.
      if (returned) return;
      if (++callbacks > MAX_CALLBACKS) fail('the loop never stops running callbacks');
      idleWaits = 0;
      check(callback);
      callback(null);
    };
    if (!entries.has(callback)) entries.set(callback, enter);
    return entries.get(callback);
  };
}

const timerEntry = entriesFor((callback) => {
  const [timer] = [...timers].filter((each) => each.callback === callback).sort((a, b) => a.due - b.due);
  if (!timer) fail('a timer runs that has been cleared, or that has run already');
  if (clock < timer.due) fail(`a timer of ${timer.delay} ms runs ${timer.due - clock} ms early`);
  if (timer.repeats) timer.due = clock + timer.delay;
  else timers.delete(timer);
});

const immediateEntry = entriesFor((callback) => {
  const immediate = [...immediates].find((each) => each.callback === callback);
  if (!immediates.delete(immediate)) fail('an immediate runs that has been cleared, or that has run already');
});

const jobEntry = entriesFor((callback) => {
  const job = jobsThatAre('finished').find((each) => each.callback === callback);
  if (!jobs.delete(job?.handle)) fail("a job's callback runs, though `kernel.wait` has not returned that job, or it has run already");
});

const plainEntry = entriesFor(() => {});

const setTimer = (name) => (callback, asked) => {
  const delay = asked >= 1 && asked < 2 ** 31 ? Math.trunc(asked) : 1;
  const timer = { callback, delay, due: clock + delay, repeats: name === 'setInterval', referenced: true };
  timers.add(timer);
  timer.handle = call(name, timerEntry(callback), asked);
  timer.unref = () => {
    if (typeof timer.handle?.unref !== 'function') fail(`what \`${name}\` returns has no \`unref\` method`);
    timer.referenced = false;
    timer.handle.unref();
    return timer;
  };
  return timer;
};

const clear = (name, waiting) => (each) => {
  waiting.delete(each);
  call(name, each.handle);
};

function submit(ms, callback) {
  const handle = {};
  jobs.set(handle, { handle, ms, callback, state: 'queued' });
  call('submit', handle, jobEntry(callback));
}

const modules = {
  'node:fs': { stat: (path, callback) => submit(0, callback) },
  'node:crypto': {
    pbkdf2: (password, salt, iterations, length, digest, callback) => submit(iterations / HASH_ITERATIONS_PER_MS, callback),
  },
};

const globals = {
  console: { log: report },
  process: { nextTick: (callback) => void call('nextTick', plainEntry(callback)) },
  queueMicrotask: (callback) => void call('queueMicrotask', plainEntry(callback)),
  setTimeout: setTimer('setTimeout'),
  setInterval: setTimer('setInterval'),
  clearTimeout: clear('clearTimeout', timers),
  clearInterval: clear('clearInterval', timers),
  setImmediate(callback) {
    const immediate = { callback };
    immediates.add(immediate);
    immediate.handle = call('setImmediate', immediateEntry(callback));
    return immediate;
  },
  clearImmediate: clear('clearImmediate', immediates),
  require: (name) => modules[name],
  __filename: 'program.cjs',
  // Time passes while a program watches the clock.
  Date: { now: () => clock++ },
};

const main = new Function(...Object.keys(globals), `'use strict'; ${program}`);
call('run', plainEntry(() => main(...Object.values(globals))));
returned = true;
if (immediates.size + jobs.size > 0 || [...timers].some((timer) => timer.referenced)) {
  fail(`\`run\` returns while ${jobs.size > 0 ? 'a job' : immediates.size > 0 ? 'an immediate' : 'a timer'} is still waiting`);
}
