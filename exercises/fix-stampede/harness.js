const table = new Map(input.table);
let failures = input.failures ?? 0;
let fetches = 0;
let inFlight = 0;
let peak = 0;

const get = load().memoise((key) => {
  note(`${key} is fetched`);
  fetches++;
  peak = Math.max(peak, ++inFlight);
  return new Promise((resolve, reject) => {
    later(`the fetch of ${key} answers`, () => {
      inFlight--;
      if (failures-- > 0) reject(new Error('unavailable'));
      else resolve(table.get(key));
    });
  });
});

const ask = (key) => Promise.resolve(get(key)).catch((error) => error.message);
const askLater = (key) =>
  new Promise((resolve) => later(`another caller asks for ${key}`, () => resolve(ask(key))));

(async () => {
  for (const { now, soon = [] } of input.rounds) {
    const values = await Promise.all([...now.map(ask), ...soon.map(askLater)]);
    report(`got ${values.join(', ')}`);
  }
  report(`fetches: ${fetches}, at most ${peak} together`);
})();
