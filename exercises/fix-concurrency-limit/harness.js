const { mapLimit } = load();
const show = (value) => (Array.isArray(value) ? `[${Array.from(value, show).join(', ')}]` : String(JSON.stringify(value)));
// Long enough for an immediate or a zero timer.
const GRACE_MS = 3;

// A row is an item, its result and, in a timed case, how many ms it takes.
const outcomes = input.calls.map(({ limit, rows }) => {
  const outcome = { text: '`mapLimit` never resolves' };
  let started = 0;
  let inFlight = 0;

  function expectFullSlots() {
    setTimeout(() => {
      if (inFlight < limit && started < rows.length) fail(`only ${inFlight} of the ${limit} slots are busy, and items are waiting`);
    }, GRACE_MS);
  }

  function work(item) {
    const row = rows.find(([each]) => each === item);
    if (!row) fail(`\`work\` is given ${show(item)}, which is not one of the items`);
    const [, result, ms] = row;
    note(`the work on ${show(item)} starts`);
    if (++started > rows.length) fail('`work` is called more often than there are items');
    if (++inFlight > limit) fail(`${inFlight} items are in flight, and the limit is ${limit}`);
    return new Promise((resolve) => {
      const finish = () => {
        inFlight--;
        resolve(result);
        if (input.timed) expectFullSlots();
      };
      later(`the work on ${show(item)} finishes`, finish, ms);
    });
  }

  mapLimit(rows.map(([item]) => item), limit, work).then(
    (results) => {
      outcome.text = show(results);
      note(`\`mapLimit\` resolves with ${outcome.text}`);
    },
    (error) => fail(`\`mapLimit\` rejects with ${error}`),
  );
  if (input.timed) expectFullSlots();
  return outcome;
});

atEnd(() => outcomes.forEach(({ text }) => report(text)));
