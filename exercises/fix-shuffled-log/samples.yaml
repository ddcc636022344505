version: 1
right:
  - name: a write stream
    code: |
      const fs = require('node:fs');

      exports.openLog = (path) => {
        const stream = fs.createWriteStream(path, { flags: 'a' });
        return {
          write: (line) => stream.write(`${line}\n`),
          close: () => new Promise((resolve) => stream.end(resolve)),
        };
      };
  - name: one handle, kept open
    code: |
      import { open } from 'node:fs/promises';
      export function openLog(path) {
        let ready = open(path, 'a');
        return {
          write(line) {
            ready = ready.then(async (file) => (await file.write(line + '\n'), file));
          },
          close: async () => (await ready).close(),
        };
      }
  - name: batches with callbacks, and close polls
    code: |
      const fs = require('fs');
      exports.openLog = (path) => {
        let [text, busy] = ['', false];
        function flush() {
          if (busy || text === '') return;
          busy = true;
          fs.appendFile(path, text, () => flush((busy = false)));
          text = '';
        }
        return {
          write: (line) => flush((text += `${line}\n`)),
          async close() {
            while (busy) await new Promise(setImmediate);
          },
        };
      };
  - name: a demo that reads its file back is left in
    edit:
      - ['module.exports', "const log = openLog('demo.log');\nlog.write('a');\nlog.close().then(() => console.log(require('fs').readFileSync('demo.log', 'utf8')));\nmodule.exports"]
wrong:
  - name: blocks
    code: |
      const { appendFileSync } = require('fs');
      exports.openLog = (path) => ({ write: (line) => appendFileSync(path, `${line}\n`), async close() {} });
  - name: chains appends that have started already
    edit:
      - ['last = last.then(() => fs.appendFile(path, `${line}\n`));', "const append = fs.appendFile(path, `${line}\\n`);\n      last = last.then(() => append);"]
  - name: the chain does not wait for the append
    edit:
      - ['() => fs.appendFile', '() => void fs.appendFile']
  - name: close does not wait
    edit:
      - ['return last', 'return Promise.resolve()']
  - name: a stream that empties the file
    code: |
      exports.openLog = (path) => {
        const stream = require('node:fs').createWriteStream(path);
        return { write: (line) => stream.write(line + '\n'), close: () => new Promise((done) => stream.end(done)) };
      };
  - name: writes nothing until close
    code: |
      exports.openLog = (path, text = '') => ({
        write: (line) => (text += `${line}\n`),
        close: () => require('node:fs/promises').appendFile(path, text),
      });
