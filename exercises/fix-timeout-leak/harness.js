const { withTimeout } = load();
const SLACK_MS = 20;
const began = Date.now();
let lastNeeded = 0;

// The work settles at once, `after` so many ms, or never.
const outcomes = input.calls.map(({ ms, settles, after, ...rest }) => {
  const value = settles === 'rejects' && rest.value ? new Error(rest.value) : rest.value;
  const outcome = { text: 'the process ends, and `withTimeout` has not settled' };
  const work = new Promise((resolve, reject) => {
    const settle = () => (settles === 'rejects' ? reject : resolve)(value);
    if (after) later(`\`promise\` ${settles}`, settle, after);
    else if (settles) settle();
  });
  const due = settles ? Math.min(after ?? 0, ms) : ms;
  lastNeeded = Math.max(lastNeeded, due, after ?? 0);

  const record = (how) => (given) => {
    const elapsed = Date.now() - began;
    const timedOut = given instanceof Error && given !== value;
    outcome.text = `${how} with ${given === value ? "what the promise gave" : timedOut ? `Error('${given.message}')` : JSON.stringify(given)}`;
    note(`after ${elapsed} ms, \`withTimeout\` ${outcome.text}`);
    if (elapsed < due - 1 || elapsed > due + SLACK_MS) fail(`\`withTimeout\` ${how} after ${elapsed} ms, and not after ${due}`);
  };
  withTimeout(work, ms).then(record('resolves'), record('rejects'));
  return outcome;
});

if (input.busy) later('other work ends', () => {}, input.busy);

atEnd(() => {
  const lingered = Date.now() - began - Math.max(lastNeeded, input.busy ?? 0);
  if (lingered > SLACK_MS) fail(`the process stays alive for ${Math.round(lingered / 10) * 10} ms after its work is done`);
  outcomes.forEach(({ text }) => report(text));
});
