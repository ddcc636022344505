const { mapInSlices } = load();
const items = Array.from({ length: input.count }, (_, index) => index);
const resultOf = (item) => `${input.word} ${item}`;
let inARow = 0;
let longest = 0;
let calls = 0;

function work(item) {
  if (inARow++ === 0) setImmediate(() => (inARow = 0));
  longest = Math.max(longest, inARow);
  calls++;
  return resultOf(item);
}

// From an I/O callback, as in a server; there the immediate above also precedes any zero timer.
later('a request arrives', async () => {
  const results = await mapInSlices([...items], work);
  const right = calls === items.length && String(results) === String(items.map(resultOf));
  report(right ? 'every item is worked on once, in order' : `${calls} calls of work gave: ${results}`);
  report(longest <= 10 ? 'the loop keeps turning' : `${longest} items pass with the loop stuck`);
});
