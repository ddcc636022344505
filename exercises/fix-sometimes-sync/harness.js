const table = new Map(input.table);
let fetches = 0;

const get = load().cached((key, callback) => {
  fetches++;
  later(`the fetch of ${key} answers`, () => callback(null, table.get(key)));
});

function ask([key, ...rest]) {
  if (key === undefined) return report(`fetches: ${fetches}`);
  get(key, (error, value) => {
    report(`callback with ${value}`);
    setImmediate(ask, rest);
  });
  report('get returned');
}

ask(input.keys);
