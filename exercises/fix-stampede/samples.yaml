version: 1
right:
  - name: two maps
    code: |
      exports.memoise = (fetchOne) => {
        const values = new Map();
        const pending = new Map();
        return async (key) => {
          if (values.has(key)) return values.get(key);
          if (pending.has(key)) return pending.get(key);
          pending.set(key, fetchOne(key));
          try {
            values.set(key, await pending.get(key));
            return values.get(key);
          } finally {
            pending.delete(key);
          }
        };
      };
  - name: stores the fetch itself
    code: |
      export const memoise = <Value>(fetchOne: (key: string) => Promise<Value>) => {
        const cache: Record<string, Promise<Value> | undefined> = {};
        return (key: string) => {
          if (!cache[key]) (cache[key] = fetchOne(key)).catch(() => delete cache[key]);
          return cache[key];
        };
      };
  - name: a list of waiters
    code: |
      exports.memoise = (fetchOne, entries = new Map()) => (key) => new Promise((resolve, reject) => {
        const entry = entries.get(key);
        if (entry) return 'value' in entry ? resolve(entry.value) : entry.waiters.push({ resolve, reject });
        const waiters = [{ resolve, reject }];
        entries.set(key, { waiters });
        fetchOne(key).then(
          (value) => entries.set(key, { value }) && waiters.forEach((each) => each.resolve(value)),
          (error) => entries.delete(key) && waiters.forEach((each) => each.reject(error)),
        );
      });
  - name: an unreferenced interval prints statistics
    edit:
      - ['module.exports', "setInterval(() => console.log('statistics'), 60_000).unref();\nmodule.exports"]
wrong:
  - name: remembers a failure
    edit:
      - ["        known.delete(key);\n", '']
  - name: swallows a failure
    edit:
      - ["        throw error;\n", '']
  - name: a failure forgets every key
    edit:
      - ['known.delete(key)', 'known.clear()']
  - name: forgets a success too
    edit:
      - [".catch((error) => {\n        known.delete(key);\n        throw error;\n      })", '.finally(() => known.delete(key))']
  - name: one fetch at a time
    code: |
      exports.memoise = (fetchOne, known = new Map(), last = Promise.resolve()) => (key) =>
        (last = last.catch(() => {}).then(async () => {
          if (!known.has(key)) known.set(key, await fetchOne(key));
          return known.get(key);
        }));
  - name: fetches a falsy value again
    code: |
      exports.memoise = (fetchOne, values = {}, pending = {}) => async (key) =>
        values[key] || (values[key] = await (pending[key] ??= fetchOne(key).finally(() => delete pending[key])));
