version: 1
right:
  - name: races each wait against the stream's end
    code: |
      const { once } = require('node:events');
      const { finished } = require('node:stream/promises');

      exports.exportRows = async (rows, out) => {
        const over = finished(out);
        for (const row of rows) {
          if (!out.write(row)) await Promise.race([once(out, 'drain'), over]);
        }
        out.end();
        await over;
      };
  - name: listeners, by hand
    code: |
      exports.exportRows = (rows, out) => new Promise((resolve, reject) => {
        const iterator = rows[Symbol.iterator]();
        function pump() {
          for (let next = iterator.next(); !next.done; next = iterator.next()) {
            if (!out.write(next.value)) return out.once('drain', pump);
          }
          out.end();
        }
        out.on('finish', resolve).on('error', reject).on('close', () => reject(new Error('closed')));
        pump();
      });
  - name: a readable, piped
    code: |
      import { Readable, type Writable } from 'node:stream';
      import { finished } from 'node:stream/promises';

      export async function exportRows(rows: Iterable<unknown>, out: Writable): Promise<void> {
        const source = Readable.from(rows);
        try {
          await finished(source.pipe(out));
        } finally {
          source.destroy();
        }
      }
  - name: the callback form of pipeline
    code: |
      const { Readable, pipeline } = require('node:stream');
      exports.exportRows = (rows, out) =>
        new Promise((resolve, reject) => pipeline(Readable.from(rows), out, (error) => (error ? reject(error) : resolve())));
  - name: one row at a time
    code: |
      const { finished } = require('node:stream/promises');

      exports.exportRows = async (rows, out) => {
        const over = finished(out);
        for (const row of rows) {
          const written = new Promise((resolve) => out.write(row, (error) => error || resolve()));
          await Promise.race([written, over]);
        }
        out.end();
        return over;
      };
  - name: polls for room
    code: |
      const { setTimeout: sleep } = require('node:timers/promises');

      exports.exportRows = async (rows, out) => {
        out.on('error', () => {});
        async function until(ready) {
          while (!ready()) {
            if (out.destroyed) throw out.errored ?? new Error('closed');
            await sleep(1);
          }
        }
        for (const row of rows) {
          if (!out.write(row)) await until(() => !out.destroyed && !out.writableNeedDrain);
        }
        out.end();
        await until(() => out.writableFinished);
      };
wrong:
  - name: waits for drain alone
    code: |
      const { once } = require('node:events');
      const { finished } = require('node:stream/promises');
      exports.exportRows = async (rows, out) => {
        for (const row of rows) if (!out.write(row)) await once(out, 'drain');
        await finished(out.end());
      };
  - name: waits for drain after every row
    code: |
      const { once } = require('node:events');
      const { finished } = require('node:stream/promises');
      exports.exportRows = async (rows, out) => {
        const over = finished(out);
        for (const row of rows) {
          out.write(row);
          await Promise.race([once(out, 'drain'), over]);
        }
        out.end();
        await over;
      };
  - name: writes a row again after false
    code: |
      const { once } = require('node:events');
      const { finished } = require('node:stream/promises');
      exports.exportRows = async (rows, out) => {
        const over = finished(out);
        for (const row of rows) {
          if (out.write(row)) continue;
          await Promise.race([once(out, 'drain'), over]);
          out.write(row);
        }
        out.end();
        await over;
      };
  - name: yields, and hopes that there is room by then
    code: |
      const { finished } = require('node:stream/promises');
      exports.exportRows = async (rows, out) => {
        const over = finished(out);
        for (const row of rows) if (!out.write(row)) await Promise.race([new Promise(setImmediate), over]);
        out.end();
        await over;
      };
  - name: takes close for success
    code: |
      const { Readable } = require('node:stream');
      exports.exportRows = (rows, out) =>
        new Promise((resolve, reject) => Readable.from(rows).pipe(out).on('close', resolve).on('error', reject));
  - name: resolves when the source ends
    code: |
      const { Readable } = require('node:stream');
      exports.exportRows = (rows, out) => new Promise((resolve, reject) => {
        Readable.from(rows).on('end', resolve).pipe(out).on('error', reject).on('close', reject);
      });
  - name: gathers the rows first
    edit:
      - ['pipeline(rows, out)', 'pipeline([...rows], out)']
  - name: does not await the pipeline
    edit:
      - ['await pipeline', 'pipeline']
  - name: swallows the error
    edit:
      - ['pipeline(rows, out)', 'pipeline(rows, out).catch(console.error)']
