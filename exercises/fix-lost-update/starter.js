function createBank(store) {
  return async function deposit(account, amount) {
    const balance = await store.get(account);
    await store.set(account, balance + amount);
  };
}

module.exports = { createBank };
