version: 1
right:
  - name: promises, and chatty
    code: |
      exports.fetchAll = async (keys, fetchOne, callback) => {
        console.log('fetching', keys);
        const values = await Promise.all(keys.map((key) => new Promise((resolve) => {
          fetchOne(key, (error, value) => {
            process.stdout.write(`got ${key} `);
            resolve(structuredClone(value));
          });
        })));
        callback(null, values);
      };
  - name: fetches each distinct key once
    code: |
      exports.fetchAll = (keys, fetchOne, callback) => {
        const distinct = new Set(keys);
        const found = new Map();
        const check = () => found.size === distinct.size && callback(null, keys.map((key) => found.get(key)));
        for (const key of distinct) fetchOne(key, (error, value) => check(found.set(key, value)));
        if (keys.length === 0) check();
      };
  - name: sloppy, and sorts at the end
    code: |
      module.exports.fetchAll = function (keys, fetchOne, callback) {
        var pairs = [];
        total = keys.length;
        if (!total) return callback(null, []);
        for (var i = 0; i < keys.length; i++) (function (i) {
          fetchOne(keys[i], function (error, value) {
            pairs.push([i, value]);
            if (pairs.length < keys.length) return;
            pairs.sort(function (a, b) { return a[0] - b[0]; });
            setTimeout(callback, 0, null, pairs.map(function (pair) { return pair[1]; }));
          });
        })(i);
      };
wrong:
  - name: one at a time
    code: |
      exports.fetchAll = async (keys, fetchOne, callback) => {
        const values = [];
        for (const key of keys) values.push(await new Promise((resolve) => fetchOne(key, (error, value) => resolve(value))));
        callback(null, values);
      };
  - name: takes the length for a count
    edit:
      - ['--outstanding === 0', 'values.length === keys.length']
  - name: forgets the empty list
    edit:
      - ["  if (outstanding === 0) return process.nextTick(callback, null, values);\n", '']
  - name: finds the place by the key
    edit:
      - ['values[index] =', 'values[keys.indexOf(key)] =']
  - name: counts the values that are defined
    edit:
      - ['--outstanding === 0', 'values.filter((each) => each !== undefined).length === keys.length']
  - name: an object by key
    code: |
      module.exports.fetchAll = function (keys, fetchOne, callback) {
        found = {};
        if (!keys.length) return callback(null, []);
        for (var i = 0; i < keys.length; i++) (function (key) {
          fetchOne(key, function (error, value) {
            found[key] = value;
            if (Object.keys(found).length == keys.length) setTimeout(callback, 0, null, keys.map((k) => found[k]));
          });
        })(keys[i]);
      };
