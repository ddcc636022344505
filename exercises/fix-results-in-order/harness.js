const { fetchAll } = load();
const table = new Map(input);
let inFlight = 0;
let peak = 0;

function fetchOne(key, callback) {
  peak = Math.max(peak, ++inFlight);
  later(`the fetch of ${key} answers`, () => {
    inFlight--;
    callback(null, table.get(key));
  });
}

fetchAll([...table.keys()], fetchOne, (error, values) => {
  report(`values: ${JSON.stringify(values)}`);
  report(`fetches in flight together: ${peak}`);
});
