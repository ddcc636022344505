const { memoise } = load();
const show = (value) => String(JSON.stringify(value));

// In each round, callers ask `now`, or at any moment (`late`). One who `retries` asks again on failure.
const outcomes = input.caches.map(({ rows, rounds, failing = [] }) => {
  const table = new Map(rows);
  const inFlight = new Set();
  const known = new Set();
  const errors = new Set();
  const lines = [];
  let fetches = 0;

  const get = memoise((key) => {
    note(`${show(key)} is fetched`);
    if (inFlight.has(key)) fail(`${show(key)} is fetched again while its fetch is in flight`);
    if (known.has(key)) fail(`${show(key)} is fetched again, though it is known`);
    inFlight.add(key);
    const fails = failing.includes(++fetches);
    return new Promise((resolve, reject) => {
      const answer = () => {
        if (input.ms && fetches < table.size) fail(`only ${fetches} of the ${table.size} keys are being fetched together`);
        inFlight.delete(key);
        if (!fails) {
          known.add(key);
          return resolve(table.get(key));
        }
        const error = new Error('unavailable');
        errors.add(error);
        reject(error);
      };
      later(`the fetch of ${show(key)} ${fails ? 'fails' : 'answers'}`, answer, input.ms);
    });
  });

  const failed = (error) => (errors.has(error) ? 'failed' : fail(`\`get\` rejects with ${error}, which is not the error of a fetch`));
  const ask = (key) => get(key).then(show, failed);
  const askTwice = (key) => get(key).then(show, () => ask(key));
  const askLate = (key) => new Promise((resolve) => later(`another caller asks for ${show(key)}`, () => resolve(ask(key))));

  (async () => {
    for (const { now = [], retries = [], late = [], pause } of rounds) {
      if (pause) await new Promise((resolve) => later('a long time passes', resolve, pause));
      const place = lines.push('a caller waits for ever') - 1;
      const values = await Promise.all([...now.map(ask), ...retries.map(askTwice), ...late.map(askLate)]);
      lines[place] = values.join(', ');
    }
  })();
  return lines;
});

atEnd(() => outcomes.flat().forEach((line) => report(line)));
