const { upload } = load();

const outcomes = input.uploads.map(({ name, receipt, hangs }) => {
  let sends = 0;

  function send(given, callback) {
    if (given !== name) fail(`\`send\` is given ${JSON.stringify(given)}, and not the name`);
    if (++sends > 1) fail('`send` is called twice');
    if (!hangs) later(`\`send\` answers for ${name}`, () => callback(null, receipt));
  }

  const progress = upload(name, send);
  if (sends === 0) fail('`upload` returns before it has called `send`');
  if (typeof progress?.on !== 'function' || typeof progress.once !== 'function') {
    fail('`upload` does not return an emitter, with `on` and `once`');
  }

  // Two callers listen to each upload.
  return ['on', 'once'].map((method) => {
    const heard = [];
    for (const event of ['done', 'start']) {
      progress[method](event, (value) => {
        if (method === 'on') note(`\`${event}\` is heard`);
        heard.push(`${event} ${JSON.stringify(value)}`);
      });
    }
    return () => `${method}: ${heard.join(', ') || 'nothing'}`;
  });
});

atEnd(() => outcomes.flat().forEach((heard) => report(heard())));
