version: 1
right:
  - name: a timer for each item
    code: |
      exports.mapInSlices = async (items, work) => {
        const results = [];
        for (const item of items) {
          await new Promise((resolve) => setTimeout(resolve));
          results.push(work(item));
        }
        return results;
      };
  - name: callbacks, a slice at a time
    code: |
      exports.mapInSlices = (items, work) => new Promise((resolve) => {
        const results = [];
        (function slice(start) {
          for (const item of items.slice(start, start + 10)) results.push(work(item));
          if (start + 10 < items.length) setImmediate(slice, start + 10);
          else resolve(results);
        })(0);
      });
  - name: asks for the turn before the slice
    code: |
      import { scheduler } from 'node:timers/promises';
      export async function mapInSlices(items, work) {
        const results = [];
        for (let start = 0; start < items.length; start += 8) {
          const turn = scheduler.yield();
          results.push(...items.slice(start, start + 8).map((item) => work(item)));
          await turn;
        }
        return results;
      }
wrong:
  - name: a tick
    edit:
      - ['await nextTurn()', 'await new Promise(process.nextTick)']
  - name: does not wait for the turn
    edit:
      - ['await nextTurn()', 'nextTurn()']
  - name: the first slice has eleven
    edit:
      - ['results.length % 10 === 0', 'results.length > 1 && results.length % 10 === 1']
  - name: pauses only once
    edit:
      - ['results.length % 10 === 0', 'results.length === 10']
  - name: an immediate for each item, all at once
    code: |
      exports.mapInSlices = (items, work) => Promise.all(items.map((item) => new Promise((resolve) => setImmediate(() => resolve(work(item))))));
  - name: flattens the results
    edit:
      - ['return results', 'return results.flat()']
