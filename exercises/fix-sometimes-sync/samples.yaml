version: 1
right:
  - name: a timer, and an object
    code: |
      exports.cached = (fetchOne, known = {}) => (key, callback) => {
        if (key in known) setTimeout(() => callback(null, known[key]), 0);
        else fetchOne(key, (error, value) => (error ? callback(error) : callback(null, (known[key] = value))));
      };
  - name: a map of promises
    code: |
      import { promisify } from 'util';
      export function cached(fetchOne) {
        const promises = new Map();
        return (key, callback) => {
          if (!promises.has(key)) {
            promises.set(key, promisify(fetchOne)(key));
            promises.get(key).catch(() => promises.delete(key));
          }
          promises.get(key).then((value) => callback(null, value), callback);
        };
      }
  - name: puts the whole call off
    code: |
      exports.cached = (fetchOne) => {
        const known = new Map();
        const lookUp = (key, callback) => {
          if (known.has(key)) return callback(null, known.get(key));
          fetchOne(key, (error, value) => {
            if (!error) known.set(key, value);
            callback(error, value);
          });
        };
        return (key, callback) => setImmediate(lookUp, key, callback);
      };
wrong:
  - name: calls the callback to pass it on
    edit:
      - ['process.nextTick(callback, null, known.get(key))', 'process.nextTick(() => {}, callback(null, known.get(key)))']
  - name: fetches again anyway
    edit:
      - ['return process.nextTick', 'process.nextTick']
  - name: tests the value, not the key
    edit:
      - ['known.has(key)', 'known.get(key)']
  - name: the value in the error's place
    edit:
      - ['nextTick(callback, null, ', 'nextTick(callback, ']
  - name: remembers an error as a value
    code: |
      exports.cached = (fetchOne, known = {}) => (key, callback) => {
        if (key in known) setTimeout(() => callback(null, known[key]), 0);
        else fetchOne(key, (error, value) => callback(error, (known[key] = value)));
      };
  - name: one cache for all
    edit:
      - ["function cached(fetchOne) {\n  const known = new Map();", "const known = new Map();\nfunction cached(fetchOne) {"]
