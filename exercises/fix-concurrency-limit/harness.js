const { mapLimit } = load();
const table = new Map(input.table);
const faults = new Set();
let started = 0;
let inFlight = 0;

function work(item) {
  note(`${item} starts`);
  started++;
  if (++inFlight > input.limit) faults.add('more than the limit are in flight');
  return new Promise((resolve) => {
    later(`${item} finishes`, () => {
      if (inFlight < input.limit && started < table.size) faults.add('a slot is idle while items wait');
      inFlight--;
      resolve(table.get(item));
    });
  });
}

mapLimit([...table.keys()], input.limit, work).then((results) => {
  for (const fault of faults) report(fault);
  report(`${started} started; results: ${JSON.stringify(results)}`);
});
