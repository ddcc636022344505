version: 1
right:
  - name: Promise.race over a set
    code: |
      exports.mapLimit = async (items, limit, work) => {
        const all = [];
        const running = new Set();
        for (const item of items) {
          const job = work(item).finally(() => running.delete(job));
          all.push(job);
          running.add(job);
          if (running.size >= limit) await Promise.race(running);
        }
        return Promise.all(all);
      };
  - name: workers that share an iterator
    code: |
      export async function mapLimit<Item, Result>(items: Item[], limit: number, work: (item: Item) => Promise<Result>) {
        const entries = items.entries();
        const results = new Array<Result>(items.length);
        const drain = async () => {
          for (const [index, item] of entries) results[index] = await work(item);
        };
        await Promise.all(Array(limit).fill(0).map(drain));
        return results;
      }
  - name: a counter, and the next item from an immediate
    code: |
      exports.mapLimit = (items, limit, work) => new Promise((resolve) => {
        const results = [];
        let [next, active] = [0, 0];
        (function fill() {
          if (next === items.length && active === 0) resolve(results);
          while (active < limit && next < items.length) {
            const index = next++;
            active++;
            work(items[index]).then((result) => {
              results[index] = result;
              active--;
              setImmediate(fill);
            });
          }
        })();
      });
  - name: a demo with random timers is left in
    edit:
      - ['module.exports', "mapLimit([1, 2, 3, 4, 5, 6], 3, (n) => new Promise((done) => setTimeout(done, Math.random() * 500, n))).then(console.log);\nmodule.exports"]
wrong:
  - name: results as they finish
    edit:
      - ['results[index] = await work(items[index]);', 'results.push(await work(items[index]));']
  - name: no limit
    edit:
      - ['length: limit', 'length: items.length']
  - name: a fixed lane for each slot
    code: |
      exports.mapLimit = async (items, limit, work) => {
        const results = [];
        await Promise.all(Array.from({ length: limit }, async (_, lane) => {
          for (let index = lane; index < items.length; index += limit) results[index] = await work(items[index]);
        }));
        return results;
      };
  - name: waits for the oldest
    code: |
      exports.mapLimit = async (items, limit, work) => {
        const all = [];
        for (const item of items) {
          if (all.length >= limit) await all[all.length - limit];
          all.push(work(item));
        }
        return Promise.all(all);
      };
  - name: stops at a falsy item
    edit:
      - ['next < items.length', 'items[next]']
  - name: resolves with the first worker
    edit:
      - ['Promise.all', 'Promise.race']
  - name: results by item
    edit:
      - ['results[index] =', 'results[items[index]] =']
      - ['const results = [];', 'const results = {};']
      - ['return results;', 'return items.map((item) => results[item]);']
