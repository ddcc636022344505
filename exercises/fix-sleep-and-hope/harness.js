const { greet } = load();

const outcomes = input.lookups.map(({ name, error }) => {
  const failure = error && new Error(error);
  const outcome = { text: '`greet` never calls back' };
  let lookups = 0;
  let calls = 0;

  function findName(callback) {
    const fails = failure && lookups++ === 0;
    later(fails ? '`findName` fails' : '`findName` answers', () => {
      if (fails) callback(failure);
      else callback(null, name ?? 'somebody else');
    });
  }

  greet(findName, (given, greeting) => {
    note(`\`greet\` calls back with ${given ? given : JSON.stringify(greeting)}`);
    if (++calls > 1) fail('`greet` calls back twice');
    if (failure && given !== failure) fail("`greet` does not hand on `findName`'s own error");
    outcome.text = given ? `error: ${given.message}` : `greeting: ${JSON.stringify(greeting)}`;
  });
  return outcome;
});

atEnd(() => outcomes.forEach(({ text }) => report(text)));
