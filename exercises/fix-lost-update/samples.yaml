version: 1
right:
  - name: a lock for each account
    code: |
      exports.createBank = (store) => {
        const locks = new Map();
        return async (account, amount) => {
          while (locks.has(account)) await locks.get(account);
          let unlock;
          locks.set(account, new Promise((resolve) => (unlock = resolve)));
          try {
            await store.set(account, (await store.get(account)) + amount);
          } finally {
            locks.delete(account);
            unlock();
          }
        };
      };
  - name: a queue for each account, drained from a timer
    code: |
      exports.createBank = (store) => {
        const queues = new Map();
        async function drain(account, queue) {
          for (const { amount, resolve, reject } of queue) {
            await store.get(account).then((balance) => store.set(account, balance + amount)).then(resolve, reject);
          }
          queues.delete(account);
        }
        return (account, amount) => new Promise((resolve, reject) => {
          if (!queues.has(account)) setTimeout(drain, 0, account, queues.set(account, []).get(account));
          queues.get(account).push({ amount, resolve, reject });
        });
      };
  - name: a lock that using releases
    code: |
      export function createBank(store) {
        const tails = {};
        async function acquire(account) {
          const { promise, resolve } = Promise.withResolvers();
          const before = tails[account];
          tails[account] = promise;
          await before;
          return { [Symbol.dispose]: resolve };
        }
        return async (account, amount) => {
          using lock = await acquire(account);
          const balance = await store.get(account);
          await store.set(account, balance + amount);
        };
      }
wrong:
  - name: forgets the queue too soon
    code: |
      exports.createBank = (store, tails = new Map()) => (account, amount) => {
        const add = async () => store.set(account, (await store.get(account)) + amount);
        const done = (tails.get(account) ?? Promise.resolve()).then(add, add).finally(() => tails.delete(account));
        tails.set(account, done);
        return done;
      };
  - name: one lock for all
    code: |
      exports.createBank = (store, last = Promise.resolve()) => (account, amount) => {
        const add = async () => store.set(account, (await store.get(account)) + amount);
        return (last = last.then(add, add));
      };
  - name: a failure poisons the chain
    edit:
      - ['tails.set(account, tail)', 'tails.set(account, done)']
  - name: hides a failure from the caller
    edit:
      - ['return done', 'return tail']
  - name: does not wait for the write
    edit:
      - ['await store.set(account, balance + amount);', 'store.set(account, balance + amount);']
  - name: polls for a lock that a failure never releases
    code: |
      exports.createBank = (store, busy = new Set()) => async (account, amount) => {
        while (busy.has(account)) await new Promise((resolve) => setTimeout(resolve, 10));
        busy.add(account);
        await store.set(account, (await store.get(account)) + amount);
        busy.delete(account);
      };
