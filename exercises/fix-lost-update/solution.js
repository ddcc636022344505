function createBank(store) {
  const tails = new Map();

  async function add(account, amount) {
    const balance = await store.get(account);
    await store.set(account, balance + amount);
  }

  return function deposit(account, amount) {
    const before = tails.get(account) ?? Promise.resolve();
    const done = before.then(() => add(account, amount));
    const tail = done.catch(() => {}).then(() => {
      if (tails.get(account) === tail) tails.delete(account);
    });
    tails.set(account, tail);
    return done;
  };
}

module.exports = { createBank };
