const { createBatcher } = load();
const show = JSON.stringify;

// A caller adds its items and then flushes, unless it is `quiet`. One that is `late` comes at any moment.
const outcomes = input.batchers.map(({ callers, failing = [] }) => {
  const added = [];
  const flushes = [];
  /** For each failed send, the flushes that were waiting for its items. */
  const failures = [];
  let acknowledged = 0;
  let gathered = 0;
  let sends = 0;
  let sending = false;

  const batcher = createBatcher((items) => {
    if (!Array.isArray(items)) fail(`\`send\` is given ${show(items)}, which is not an array`);
    const batch = show(items);
    const { length } = items;
    const due = added.slice(acknowledged, Math.max(gathered, acknowledged + length));
    note(`\`send(${batch})\` starts`);
    if (sending) fail('two sends are in flight');
    if (length === 0) fail('a send is empty');
    if (batch !== show(due)) fail(`${batch} is sent, and the items that wait are ${show(added.slice(acknowledged))}`);
    sending = true;
    const fails = failing.includes(++sends);
    return new Promise((resolve, reject) => {
      later(`\`send(${batch})\` ${fails ? 'fails' : 'is acknowledged'}`, () => {
        if (show(items) !== batch) fail('the array that `send` was given changes while it is being sent');
        sending = false;
        gathered = added.length;
        if (!fails) return resolve(void (acknowledged += length));
        for (const flush of flushes) flush.sawFailure = true;
        failures.push(flushes.filter(({ status, due }) => status === 'pending' && due > acknowledged));
        reject(new Error('the network is down'));
      });
    });
  });

  async function call({ add = [], quiet }) {
    note([...add.map((item) => `\`add(${show(item)})\``), ...(quiet ? [] : ['`flush()`'])].join(', then '));
    for (const item of add) {
      added.push(item);
      batcher.add(item);
    }
    if (quiet) return;
    const flush = { due: added.length, status: 'pending', sawFailure: false };
    flushes.push(flush);
    await batcher.flush().then(
      () => {
        flush.status = 'resolved';
        if (acknowledged < flush.due) fail(`\`flush()\` resolves, and ${show(added[acknowledged])} has not been acknowledged`);
      },
      (error) => {
        flush.status = 'rejected';
        note('`flush()` rejects');
        if (!flush.sawFailure) fail(`\`flush()\` rejects with ${error}, though no send has failed since it was called`);
      },
    );
  }

  const arrive = (caller) =>
    caller.late ? new Promise((resolve) => later('a caller arrives', () => resolve(call(caller)))) : call(caller);

  // Afterwards, whatever is left is flushed, and then nothing is.
  (async () => {
    await Promise.all(callers.map(arrive));
    while (acknowledged < added.length) await call({});
    await call({});
  })();

  return () => {
    if (flushes.some(({ status }) => status === 'pending')) return 'a flush never settles';
    const isSilent = (waiting) => waiting.length > 0 && waiting.every(({ status }) => status === 'resolved');
    return failures.some(isSilent) ? 'a send fails, and no flush rejects' : `${acknowledged} sent, once each and in order`;
  };
});

atEnd(() => outcomes.forEach((outcome) => report(outcome())));
