const { createService } = load();
const show = JSON.stringify;

// A step submits a `job`, or is a `stop`. One that is `late` comes at any moment, and one with `at` after so many ms.
const outcomes = input.services.map(({ steps, closeFails }) => {
  const closeError = new Error('the database will not close');
  /** What has not settled yet, in words. */
  const waiting = [];
  /** Jobs that `submit` should start, and that `handle` has not been given yet. */
  const due = [];
  let running = 0;
  let stopCalled = false;
  let state = 'open';

  function handle(job) {
    note(`job ${show(job)} starts`);
    const index = due.findIndex((each) => each.job === job);
    if (index < 0) fail(`job ${show(job)} starts ${stopCalled ? 'after `stop()` was called' : 'once too often'}`);
    const [step] = due.splice(index, 1);
    if (state !== 'open') fail(`job ${show(job)} starts, and the database is ${state}`);
    running++;
    return new Promise((resolve, reject) => {
      const end = () => {
        running--;
        step.result = step.fails ? new Error('the job has failed') : { job };
        (step.fails ? reject : resolve)(step.result);
      };
      later(`job ${show(job)} ${step.fails ? 'fails' : 'ends'}`, end, step.takes);
    });
  }

  function close() {
    note('`database.close()` is called');
    if (!stopCalled) fail('the database is closed, and nobody has called `stop()`');
    if (state !== 'open') fail('the database is closed twice');
    if (running > 0) fail('the database is closed while a job is running');
    state = 'closing';
    return new Promise((resolve, reject) => {
      later(`\`database.close()\` ${closeFails ? 'fails' : 'is done'}`, () => {
        state = 'closed';
        if (closeFails) reject(closeError);
        else resolve();
      });
    });
  }

  const service = createService(handle, { close });

  function watch(call, promise, check) {
    if (typeof promise?.then !== 'function') fail(`${call} returns no promise`);
    waiting.push(call);
    const settled = (how) => (given) => {
      waiting.splice(waiting.indexOf(call), 1);
      note(`${call} ${how}`);
      check(how, given);
    };
    promise.then(settled('resolves'), settled('rejects'));
  }

  function stop() {
    note('`stop()` is called');
    stopCalled = true;
    watch('`stop()`', service.stop(), (how, given) => {
      if (state !== 'closed') fail(`\`stop()\` ${how}, and the database is still ${state}`);
      const isAlike = closeFails ? how === 'rejects' && given === closeError : how === 'resolves';
      if (!isAlike) fail('`stop()` does not settle as `database.close()` did');
    });
  }

  function submit(step) {
    const call = `\`submit(${show(step.job)})\``;
    const isRefused = stopCalled;
    note(`${call} is called`);
    if (!isRefused) due.push(step);
    watch(call, service.submit(step.job), (how, given) => {
      if (isRefused) return how === 'rejects' || fail(`${call} resolves, though \`stop()\` had been called`);
      const isAlike = step.result && given === step.result && how === (step.fails ? 'rejects' : 'resolves');
      if (!isAlike) fail(`${call} does not settle as its job does`);
    });
    // A microtask's delay is allowed; a queue is not.
    if (step.takes) later('a moment passes', () => due.includes(step) && fail(`${call} does not start its job at once`), 10);
  }

  for (const step of steps) {
    const act = () => (step.stop ? stop() : submit({ ...step }));
    if (step.late || step.at) later(step.stop ? 'a signal comes' : 'a job comes', act, step.at);
    else act();
  }
  return () => (waiting.length > 0 ? `${waiting[0]} never settles` : `the database is ${state}, and no job is lost`);
});

atEnd(() => outcomes.forEach((outcome) => report(outcome())));
