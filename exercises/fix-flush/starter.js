function createBatcher(send) {
  let items = [];
  let sending = null;
  return {
    add(item) {
      items.push(item);
    },
    flush() {
      if (items.length === 0) return Promise.resolve();
      sending ??= send([...items])
        .then(() => {
          items = [];
        })
        .finally(() => {
          sending = null;
        });
      return sending;
    },
  };
}

module.exports = { createBatcher };
