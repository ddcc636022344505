function createBatcher(send) {
  const items = [];
  let last = Promise.resolve();

  async function sendAll() {
    const batch = items.splice(0);
    if (batch.length === 0) return;
    try {
      await send(batch);
    } catch (error) {
      items.unshift(...batch);
      throw error;
    }
  }

  return {
    add(item) {
      items.push(item);
    },
    flush() {
      last = last.then(sendAll, sendAll);
      return last;
    },
  };
}

module.exports = { createBatcher };
