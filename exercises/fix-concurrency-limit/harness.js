const { mapLimit } = load();
const show = (value) => (Array.isArray(value) ? `[${Array.from(value, show).join(', ')}]` : String(JSON.stringify(value)));
// Long enough for an immediate or a zero timer.
const GRACE_MS = 3;

// A row is an item, its result and, in a timed case, how many ms it takes.
const outcomes = input.calls.map(({ limit, rows }) => {
  const outcome = { text: '`mapLimit` never resolves' };
  const unstarted = [...rows];
  let inFlight = 0;

  function expectFullSlots() {
    setTimeout(() => {
      if (inFlight < limit && unstarted.length > 0) fail(`only ${inFlight} of the ${limit} slots are busy, and items are waiting`);
    }, GRACE_MS);
  }

  function work(item) {
    const place = unstarted.findIndex(([each]) => each === item);
    if (place < 0) fail(`\`work\` is given ${show(item)}, which is not an item that is waiting`);
    const [[, result, ms]] = unstarted.splice(place, 1);
    note(`the work on ${show(item)} starts`);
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
      // Equal items cannot be told apart, so their results may come either way round.
      const isSwapped = input.twins && show(results?.toReversed?.()) === show(rows.map(([, result]) => result));
      outcome.text = show(isSwapped ? results.toReversed() : results);
      note(`\`mapLimit\` resolves with ${outcome.text}`);
    },
    (error) => fail(`\`mapLimit\` rejects with ${error}`),
  );
  if (input.timed) expectFullSlots();
  return outcome;
});

atEnd(() => outcomes.forEach(({ text }) => report(text)));
