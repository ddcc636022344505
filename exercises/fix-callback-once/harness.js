const { saveAll } = load();
const errors = new Set();
const saved = new Set();
let inFlight = 0;
let peak = 0;

function save(record, callback) {
  peak = Math.max(peak, ++inFlight);
  const fails = input.failing.includes(record);
  later(`the save of ${record} ${fails ? 'fails' : 'succeeds'}`, () => {
    inFlight--;
    const error = fails ? new Error(`cannot save ${record}`) : null;
    if (fails) errors.add(error);
    else saved.add(record);
    callback(error);
  });
}

saveAll([...input.records], save, (error) => {
  note('saveAll calls back');
  if (errors.has(error)) report('called back with an error from save');
  else if (error) report(`called back with another error: ${error}`);
  else report(`called back with ${input.records.filter((record) => saved.has(record)).length} saved`);
  report(`saves in flight together: ${peak}`);
});
