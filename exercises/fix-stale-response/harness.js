const { searchBox } = load();
// Long enough for an immediate or a zero timer.
const GRACE_MS = 3;
const KEYSTROKE_MS = 10;

// A `late` key comes at any moment after the one before. In a timed case, older searches are slower.
const outcomes = input.boxes.map(({ queries, late = [], empty }) => {
  const answers = [];
  let typed = 0;
  let sent = 0;
  let shown = -1;

  function search(query) {
    const number = sent++;
    const name = `the search for ${JSON.stringify(query)} (number ${number + 1})`;
    if (number >= typed || query !== queries[number]) fail(`${name} is not the query that was typed next`);
    return new Promise((resolve) => {
      const answer = () => {
        answers[number] = query === empty ? [] : [`${query} (search ${number + 1})`];
        resolve(answers[number]);
      };
      later(`${name} answers`, answer, input.timed && 3 * KEYSTROKE_MS * (queries.length - number));
    });
  }

  function show(results) {
    const text = JSON.stringify(results);
    const number = answers.findIndex((answer) => JSON.stringify(answer) === text && answer);
    note(`the page shows ${text}`);
    if (number === -1) fail('the page shows something that no search gave');
    if (number < shown) fail(`the results of search ${number + 1} replace those of search ${shown + 1}`);
    shown = number;
  }

  const onInput = searchBox(search, show);
  function type() {
    onInput(queries[typed++]);
    if (input.timed) setTimeout(() => sent < typed && fail(`query ${sent + 1} is not sent at once`), GRACE_MS);
    if (typed === queries.length) return;
    if (input.timed) later('a key is pressed', type, KEYSTROKE_MS);
    else if (late.includes(typed + 1)) later('a key is pressed', type);
    else type();
  }
  type();
  return () => `${sent} sent; the page shows ${JSON.stringify(answers[shown]) ?? 'nothing'}`;
});

atEnd(() => outcomes.forEach((outcome) => report(outcome())));
