const { totalSize } = load();

// A row is a name and its size, which is null if the lookup fails.
const outcomes = input.calls.map((rows) => {
  const sizes = new Map(rows.map(([name, size]) => [name, size && size * ((input.scale % 97) + 1)]));
  const sum = rows.reduce((total, [name]) => total + sizes.get(name), 0);
  const asked = new Set();
  const errors = new Set();
  const outcome = { text: '`totalSize` never settles' };

  function sizeOf(name) {
    if (!sizes.has(name)) fail(`\`sizeOf\` is given ${JSON.stringify(name)}, which is not one of the names`);
    const size = sizes.get(name);
    asked.add(name);
    return new Promise((resolve, reject) => {
      const answer = () => {
        if (input.ms && asked.size < sizes.size) fail(`only ${asked.size} of the ${sizes.size} lookups are in flight together`);
        if (size !== null) return resolve(size);
        const error = new Error(`no ${name}`);
        errors.add(error);
        reject(error);
      };
      later(`\`sizeOf(${JSON.stringify(name)})\` ${size === null ? 'rejects' : 'answers'}`, answer, input.ms);
    });
  }

  totalSize(rows.map(([name]) => name), sizeOf).then(
    (total) => {
      if (rows.some(([, size]) => size === null)) fail(`\`totalSize\` resolves with ${total}, though a lookup rejects`);
      if (total !== sum) fail(`\`totalSize\` resolves with ${JSON.stringify(total)}, and the sum is ${sum}`);
      outcome.text = 'resolved with the sum';
    },
    (error) => {
      if (!errors.has(error)) fail(`\`totalSize\` rejects with ${error}, which is not the error of a lookup`);
      outcome.text = "rejected with a lookup's error";
    },
  );
  return outcome;
});

atEnd(() => outcomes.forEach(({ text }) => report(text)));
