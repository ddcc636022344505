version: 1
right:
  - name: waits in a loop
    code: |
      exports.createBatcher = (send) => {
        let items = [];
        let sending;
        return {
          add: (item) => items.push(item),
          async flush() {
            while (sending) await sending.catch(() => {});
            if (items.length === 0) return;
            const batch = items;
            items = [];
            sending = send(batch)
              .catch((error) => {
                items = [...batch, ...items];
                throw error;
              })
              .finally(() => (sending = undefined));
            await sending;
          },
        };
      };
  - name: a pump, and a list of waiters
    code: |
      exports.createBatcher = (send) => {
        let [queue, waiters, added, sent, busy] = [[], [], 0, 0, false];
        function pump() {
          for (const waiter of waiters) if (waiter.upTo <= sent) waiter.resolve();
          waiters = waiters.filter(({ upTo }) => upTo > sent);
          if (busy || waiters.length === 0) return;
          const batch = queue.splice(0);
          busy = true;
          send(batch)
            .then(() => (sent += batch.length), (error) => {
              queue = [...batch, ...queue];
              for (const { reject } of waiters.splice(0)) reject(error);
            })
            .then(() => pump((busy = false)));
        }
        return {
          add: (item) => void (added++, queue.push(item)),
          flush: () => new Promise((resolve, reject) => pump(waiters.push({ upTo: added, resolve, reject }))),
        };
      };
  - name: a class that polls for its turn
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      class Batcher {
        #items = [];
        #busy = false;
        constructor(send) {
          this.send = send;
        }
        add(item) {
          this.#items.push(item);
        }
        async flush() {
          while (this.#busy) await sleep(5);
          const count = this.#items.length;
          if (count === 0) return;
          this.#busy = true;
          try {
            await this.send(this.#items.slice());
            this.#items.splice(0, count);
          } finally {
            this.#busy = false;
          }
        }
      }
      export const createBatcher = (send) => new Batcher(send);
wrong:
  - name: a failure poisons the chain
    edit:
      - ['last.then(sendAll, sendAll)', 'last.then(sendAll)']
  - name: a failed batch goes last
    edit:
      - ['items.unshift', 'items.push']
  - name: a failure is swallowed
    edit:
      - ["      throw error;\n", '']
  - name: nothing new means nothing to wait for
    edit:
      - ["    flush() {\n", "    flush() {\n      if (items.length === 0) return Promise.resolve();\n"]
  - name: sends an empty batch
    edit:
      - ["    if (batch.length === 0) return;\n", '']
  - name: takes the batch when flush is called
    edit:
      - ["async function sendAll() {\n    const batch = items.splice(0);", 'async function sendAll(batch) {']
      - ['last = last.then(sendAll, sendAll);', "const batch = items.splice(0);\n      last = last.catch(() => {}).then(() => sendAll(batch));"]
  - name: removes what was sent by value
    edit:
      - ['items.splice(0)', '[...items]']
      - ['await send(batch);', 'await send(batch); items.push(...items.splice(0).filter((item) => !batch.includes(item)));']
      - ['items.unshift(...batch);', '']
