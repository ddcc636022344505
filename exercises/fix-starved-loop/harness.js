const { mapInSlices } = load();
const show = (value) => (Array.isArray(value) ? `[${Array.from(value, show).join(', ')}]` : String(JSON.stringify(value)));

function start({ count, items = Array.from({ length: count }, (_, index) => index), results }) {
  const resultOf = (item, index) => (results ? results[index] : `${input.word} ${item}`);
  const outcome = { text: '`mapInSlices` never resolves' };
  let calls = 0;
  let inARow = 0;
  let turnsLeft = 0;

  // Another request, which counts the loop's turns for as long as there is work.
  function countTurns() {
    const isCounting = turnsLeft > 0;
    turnsLeft = 2;
    if (!isCounting) setImmediate(turn);
  }
  function turn() {
    inARow = 0;
    if (--turnsLeft > 0) setImmediate(turn);
  }

  function work(item) {
    if (calls >= items.length || item !== items[calls]) fail(`\`work\` is given ${show(item)}, which is not the next item`);
    calls++;
    if (++inARow > 10) fail(`item ${calls} is the eleventh in a row with no turn of the loop`);
    countTurns();
    if (input.slow) for (const end = Date.now() + 2; Date.now() < end; );
    return resultOf(item, calls - 1);
  }

  countTurns();
  mapInSlices([...items], work).then(
    (given) => {
      const isRight = show(given) === show(items.map(resultOf));
      outcome.text = isRight ? 'every result, in order' : `resolved with ${show(given)}`;
    },
    (error) => fail(`\`mapInSlices\` rejects with ${error}`),
  );
  return outcome;
}

// From an I/O callback, as in a server.
let outcomes = [];
later('a request arrives', () => (outcomes = input.lists.map(start)));
atEnd(() => outcomes.forEach(({ text }) => report(text)));
