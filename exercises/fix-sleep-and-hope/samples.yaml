version: 1
right:
  - name: promisified, in TypeScript
    code: |
      import { promisify } from 'node:util';

      type Done = (error: Error | null, text?: string) => void;

      export function greet(findName: (done: Done) => void, callback: Done): void {
        promisify(findName)().then((name) => callback(null, `Hello, ${name}`), callback);
      }
  - name: async, with try and catch
    code: |
      exports.greet = async (findName, callback) => {
        let name;
        try {
          name = await new Promise((resolve, reject) => findName((error, found) => (error ? reject(error) : resolve(found))));
        } catch (error) {
          return callback(error);
        }
        callback(null, 'Hello, ' + name);
      };
  - name: looks on every turn of the loop
    code: |
      exports.greet = (findName, callback) => {
        let result;
        findName((...args) => (result = args));
        (function look() {
          if (!result) setImmediate(look);
          else if (result[0]) callback(result[0]);
          else callback(null, `Hello, ${result[1]}`);
        })();
      };
wrong:
  - name: a longer sleep
    code: |
      exports.greet = (findName, callback) => {
        let result = [null];
        findName((...args) => (result = args));
        setTimeout(() => callback(result[0], `Hello, ${result[1]}`), 2 ** 31 - 1);
      };
  - name: no return after the error
    edit:
      - ['return callback(error)', 'callback(error)']
  - name: drops the error
    edit:
      - ['if (error) return callback(error);', '']
  - name: makes an error of its own
    edit:
      - ['callback(error)', "callback(new Error('lookup failed'))"]
  - name: polls, and gives up after a thousand looks
    code: |
      exports.greet = (findName, callback) => {
        let result;
        findName((...args) => (result = args));
        const look = (left) => {
          if (result) return result[0] ? callback(result[0]) : callback(null, `Hello, ${result[1]}`);
          if (left === 0) return callback(new Error('gave up'));
          setTimeout(look, 5, left - 1);
        };
        look(1000);
      };
  - name: one flag for every call
    edit:
      - ['function greet(', "let done = false;\nfunction greet("]
      - ['    if (error)', "    if (done) return;\n    done = true;\n    if (error)"]
