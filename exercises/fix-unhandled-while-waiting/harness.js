const { loadPage } = load();
const show = JSON.stringify;

// A request gives its `value`, or fails with its `error`: at any moment, or `already`.
const outcomes = input.pages.map((page) => {
  const asked = new Set();
  const outcome = { text: '`loadPage` never resolves' };

  const request = (name) => () => {
    const { value, error, already } = page[name];
    if (asked.has(name)) fail(`\`${name}\` is called twice`);
    asked.add(name);
    return new Promise((resolve, reject) => {
      const answer = () => {
        if (input.ms && asked.size < 2) fail('the two requests are not in flight together');
        if (error === undefined) resolve(value);
        else reject(new Error(error));
      };
      if (already) answer();
      else later(`\`${name}\` ${error === undefined ? 'answers' : 'fails'}`, answer, input.ms);
    });
  };

  loadPage(request('getUser'), request('getOrders')).then(
    (result) => {
      const { user, orders, error } = Object(result);
      note(`\`loadPage\` resolves with ${show(result)}`);
      outcome.text = error === undefined || error === null ? `user ${show(user)}, orders ${show(orders)}` : `error ${show(error)}`;
    },
    (error) => fail(`\`loadPage\` rejects with ${error}`),
  );
  return outcome;
});

atEnd(() => outcomes.forEach(({ text }) => report(text)));
