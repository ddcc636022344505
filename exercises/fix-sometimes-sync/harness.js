const { cached } = load();

// The keys of a round are asked for together, from the last callback of the round before.
const outcomes = input.caches.map(({ rows, rounds, failures = 0 }) => {
  const table = new Map(rows);
  const known = new Set();
  const answers = [];
  let fetches = 0;

  const get = cached((key, callback) => {
    const name = JSON.stringify(key);
    if (known.has(key)) fail(`${name} is fetched again, though it is known`);
    const error = fetches++ < failures ? new Error('unavailable') : null;
    later(`the fetch of ${name} ${error ? 'fails' : 'answers'}`, () => (error ? callback(error) : callback(null, table.get(key))));
  });

  function ask([keys, ...rest]) {
    let waiting = keys.length;
    for (const key of keys) {
      const call = `\`get(${JSON.stringify(key)})\``;
      const place = answers.push('no callback') - 1;
      let [returned, calls] = [false, 0];
      note(`${call} is called`);
      get(key, (error, value) => {
        if (!returned) fail(`${call} calls back before it has returned`);
        if (++calls > 1) fail(`${call} calls back twice`);
        answers[place] = error ? `error ${error.message}` : String(JSON.stringify(value));
        if (!error) known.add(key);
        if (--waiting > 0 || rest.length === 0) return;
        if (error) setImmediate(ask, rest);
        else ask(rest);
      });
      returned = true;
    }
  }
  ask(rounds);
  return answers;
});

atEnd(() => outcomes.forEach((answers) => report(answers.join(', '))));
