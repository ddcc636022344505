const { saveAll } = load();

const outcomes = input.calls.map(({ records, failing = [], ms }) => {
  const errors = new Set();
  const unsaved = [...records];
  const outcome = { text: '`saveAll` never calls back' };
  let calls = 0;
  let started = 0;

  function save(record, callback) {
    const name = JSON.stringify(record);
    const fails = failing.includes(record);
    if (!records.includes(record)) fail(`\`save\` is given ${name}, which is not a record`);
    if (++started > records.length) fail('`save` is called more often than there are records');
    const finish = () => {
      if (ms && started < records.length) fail(`only ${started} of the ${records.length} saves are in flight together`);
      const error = fails ? new Error(`cannot save ${name}`) : null;
      if (fails) errors.add(error);
      else if (unsaved.includes(record)) unsaved.splice(unsaved.indexOf(record), 1);
      callback(error);
    };
    later(`the save of ${name} ${fails ? 'fails' : 'succeeds'}`, finish, ms);
  }

  saveAll([...records], save, (error) => {
    note(`\`saveAll\` calls back with ${error || 'no error'}`);
    if (++calls > 1) fail('`saveAll` calls back twice');
    if (error && !errors.has(error)) fail('`saveAll` calls back with an error that is not from `save`');
    if (!error && unsaved.length > 0) fail(`\`saveAll\` reports success, and ${JSON.stringify(unsaved[0])} is not saved`);
    outcome.text = error ? 'an error from save' : 'success';
  });
  return outcome;
});

atEnd(() => outcomes.forEach(({ text }) => report(text)));
