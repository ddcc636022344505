const { retry } = load();
const SLACK_MS = 20;
const { ms, abort: abortAt } = input;
const isTimed = abortAt !== 'whenever';
const controller = new AbortController();
const { signal } = controller;
const reason = new Error('the user has left');
let lastNeeded = Date.now();
let abortedAt;

// A listener is left on the signal if a last event, sent when all is over, still reaches it.
const { addEventListener, removeEventListener } = signal;
const spies = new Map();
let isOver = false;
signal.addEventListener = (type, listener, options) => {
  function spy(event) {
    if (isOver) fail('a listener is left on `signal`');
    return listener.handleEvent ? listener.handleEvent(event) : listener.call(this, event);
  }
  if (!spies.has(listener)) spies.set(listener, spy);
  addEventListener.call(signal, type, spies.get(listener), options);
};
signal.removeEventListener = (type, listener, options) =>
  removeEventListener.call(signal, type, spies.get(listener) ?? listener, options);

const inFlight = new Set();
function abort() {
  abortedAt = lastNeeded = Date.now();
  controller.abort(reason);
  if ([...inFlight].some(({ given }) => !given?.aborted)) fail('the attempt in flight has no signal that tells it of the abort');
}
if (abortAt === 'before') abort();
else if (abortAt === 'whenever') later('`signal` is aborted', abort);
else if (typeof abortAt === 'number') later('`signal` is aborted', abort, abortAt);

// An attempt `fails` or gives its `value`, `after` so many ms or never. Only one that `heeds` stops at an abort.
const outcomes = input.calls.map((attempts) => {
  const outcome = { text: '`retry` never settles' };
  let started = 0;
  let failedAt;
  let success;

  function attempt(given) {
    const name = `attempt ${started + 1}`;
    note(`${name} starts`);
    if (signal.aborted) fail(`${name} starts after the abort`);
    if (success) fail(`${name} starts after a success`);
    if (started > 0 && failedAt === undefined) fail(`${name} starts while the one before is in flight`);
    const paused = Date.now() - failedAt;
    if (isTimed && (paused < ms - 1 || paused > ms + SLACK_MS)) fail(`${name} starts after a pause of ${paused} ms, and not ${ms}`);
    failedAt = undefined;

    const { fails, value, after, heeds } = attempts[started++];
    const flight = { given };
    inFlight.add(flight);
    return new Promise((resolve, reject) => {
      function end() {
        inFlight.delete(flight);
        lastNeeded = Date.now();
        if (fails) failedAt = lastNeeded;
        else if (!signal.aborted) success = { value };
        if (fails) reject(Object.assign(new Error('no answer'), { name: fails }));
        else resolve(value);
      }
      if (heeds && given) addEventListener.call(given, 'abort', () => reject(new Error('cut short')));
      if (after !== 'never') later(`${name} ${fails ? 'fails' : 'succeeds'}`, end, after);
    });
  }

  retry(attempt, ms, signal).then(
    (value) => {
      note('`retry` resolves');
      if (!success) fail(`\`retry\` resolves, though ${signal.aborted ? 'the abort came first' : 'no attempt has succeeded'}`);
      outcome.text = value === success.value ? 'resolves with the value' : `resolves with ${value}`;
      if (!isTimed && value === success.value) outcome.text = 'whichever comes first decides';
    },
    (error) => {
      note('`retry` rejects');
      if (error !== reason) fail(`\`retry\` rejects with ${error}, which is not \`signal.reason\``);
      const late = Date.now() - abortedAt;
      if (isTimed && late > SLACK_MS) fail(`\`retry\` rejects ${Math.round(late / 10) * 10} ms after the abort`);
      outcome.text = isTimed ? 'rejects with the reason' : 'whichever comes first decides';
    },
  );
  return outcome;
});
if (abortAt === 'at once') abort();

atEnd(() => {
  const lingered = Date.now() - lastNeeded;
  if (isTimed && lingered > SLACK_MS) fail(`a timer keeps the process alive for ${Math.round(lingered / 10) * 10} ms more`);
  const hasSettled = outcomes.every(({ text }) => text !== '`retry` never settles');
  if (hasSettled) {
    isOver = true;
    if (signal.onabort) fail('a listener is left on `signal`');
    signal.dispatchEvent(new Event('abort'));
  }
  outcomes.forEach(({ text }) => report(text));
});
