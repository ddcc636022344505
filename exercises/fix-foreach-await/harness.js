const { totalSize } = load();
const sizes = new Map(input.sizes.map(([name, size]) => [name, size && size * (input.scale % 97 + 1)]));
let inFlight = 0;
let peak = 0;

function sizeOf(name) {
  peak = Math.max(peak, ++inFlight);
  return new Promise((resolve, reject) => {
    later(`sizeOf(${name}) answers`, () => {
      inFlight--;
      if (sizes.get(name) === null) reject(new Error(`no ${name}`));
      else resolve(sizes.get(name));
    });
  });
}

Promise.resolve(totalSize([...sizes.keys()], sizeOf)).then(
  (total) => {
    const sum = [...sizes.values()].reduce((a, b) => a + b, 0);
    report(total === sum ? 'resolved with the sum' : `resolved with ${total}, and the sum is ${sum}`);
    report(`lookups in flight together: ${peak}`);
  },
  (error) => report(`rejected: ${error.message}`),
);
