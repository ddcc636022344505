const answers = [];
let sent = 0;
let shown = -1;

function search(query) {
  const number = sent++;
  report(`searching for ${query}`);
  return new Promise((resolve) => {
    later(`search ${number + 1}, for ${query}, answers`, () => {
      answers[number] = [`${query} (search ${number + 1})`];
      resolve(answers[number]);
    });
  });
}

function show(results) {
  note(`the page shows ${results}`);
  const number = answers.findIndex((answer) => answer && String(answer) === String(results));
  if (number === -1) report('the page shows something that no search gave');
  else if (number < shown) report('older results replace newer ones');
  shown = number;
}

const onInput = load().searchBox(search, show);
for (const query of input) onInput(query);
Promise.resolve().then(() => setImmediate(() => sent < input.length && report('a query is held back')));
process.once('beforeExit', () => report(`in the end the page shows ${answers[shown] ?? 'nothing'}`));
