version: 1
right:
  - name: allSettled
    code: |
      const { promisify } = require('util');
      exports.saveAll = (records, save, callback) => {
        Promise.allSettled(records.map((record) => promisify(save)(record))).then((results) => {
          callback(results.find(({ reason }) => reason)?.reason);
        });
      };
  - name: Promise.all, as a module
    code: |
      import { promisify } from 'node:util';
      export function saveAll(records, save, callback) {
        Promise.all(records.map((record) => promisify(save)(record))).then(() => callback(), callback);
      }
  - name: a set of open saves, and a once wrapper
    code: |
      exports.saveAll = (records, save, callback) => {
        const open = new Set(records.keys());
        let finish = (error) => {
          finish = () => {};
          setImmediate(callback, error);
        };
        records.forEach((record, index) => save(record, (error) => {
          open.delete(index);
          if (error || open.size === 0) finish(error);
        }));
      };
wrong:
  - name: no flag
    edit:
      - ["    if (failed) return;\n", '']
  - name: counts a failure as a success
    edit:
      - ['} else if (--outstanding === 0) {', "}\n      if (--outstanding === 0) {"]
  - name: one save at a time
    code: |
      exports.saveAll = function next([record, ...rest], save, callback) {
        save(record, (error) => (error || rest.length === 0 ? callback(error) : next(rest, save, callback)));
      };
  - name: keeps only the last error
    code: |
      exports.saveAll = (records, save, callback) => {
        let left = records.length;
        for (const record of records) save(record, (error) => --left === 0 && callback(error));
      };
  - name: a set of the records themselves
    code: |
      exports.saveAll = (records, save, callback) => {
        const open = new Set(records);
        let done = false;
        for (const record of records) save(record, (error) => {
          open.delete(record);
          if (done || (!error && open.size > 0)) return;
          done = true;
          callback(error);
        });
      };
  - name: an error of its own
    edit:
      - ['callback(error)', "callback(new Error('save failed'))"]
