const { fetchAll } = load();
const show = (value) => (Array.isArray(value) ? `[${Array.from(value, show).join(', ')}]` : String(JSON.stringify(value)));

// A key with no value in its row has the value undefined.
const outcomes = input.calls.map((rows) => {
  const table = new Map(rows);
  const keys = rows.map(([key]) => key);
  const asked = new Set();
  const outcome = { text: '`fetchAll` never calls back' };
  let calls = 0;

  function fetchOne(key, callback) {
    if (!table.has(key)) fail(`\`fetchOne\` is given ${show(key)}, which is not one of the keys`);
    asked.add(key);
    const answer = () => {
      if (input.timed && asked.size < table.size) fail(`only ${asked.size} of the ${table.size} fetches are in flight together`);
      callback(null, table.get(key));
    };
    // When timed, the last key is the quickest.
    later(`the fetch of ${show(key)} answers`, answer, input.timed ? 80 - 2 * keys.indexOf(key) : undefined);
  }

  fetchAll([...keys], fetchOne, (error, values) => {
    outcome.text = error ? `error: ${show(error)}` : show(values);
    note(`\`fetchAll\` calls back with ${outcome.text}`);
    if (++calls > 1) fail('`fetchAll` calls back twice');
  });
  return outcome;
});

atEnd(() => outcomes.forEach(({ text }) => report(text)));
