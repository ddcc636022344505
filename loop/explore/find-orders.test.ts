import { describe, expect, test } from 'vitest';
import { findOrders, simulate } from '../index.ts';
import { block, script } from '../testing/programs.ts';

const log = (text) => `() => console.log('${text}')`;
const timeout = (ms, text = ms) => `setTimeout(${log(text)}, ${ms});`;
const immediate = `setImmediate(${log('immediate')});`;
const stat = (text) => `require('fs').stat(__filename, ${log(text)});`;
const read = (text) => `require('fs').readFile(__filename, ${log(text)});`;
const hash = (text) => `require('crypto').pbkdf2('a', 'b', 1e5, 64, 'sha512', ${log(text)});`;
const each = (count, make) =>
  Array.from({ length: count }, (_, index) => make(index + 1)).join('\n');

/** Also checks that the search is complete and that each schedule replays its order. */
function search(source, settings) {
  const program = script(source);
  const found = findOrders(program, settings);
  expect(found.incompleteReason).toBeUndefined();
  for (const { lines, schedule } of found.orders) {
    expect(simulate(program, { ...settings, schedule }).lines).toEqual(lines);
  }
  const costs = Object.fromEntries(found.orders.map(({ lines, cost }) => [lines.join(' '), cost]));
  return { ...found, costs };
}

describe('timers', () => {
  test.each([
    ['race', timeout(0) + immediate, { 'immediate 0': 0, '0 immediate': 1 }],
    ['fragile', timeout(10) + timeout(5), { '5 10': 0, '10 5': 5 }],
    ['stable', timeout(100) + timeout(50), { '50 100': 0, '100 50': 50 }],
    ['guaranteed', `setTimeout(() => { ${timeout(0)} ${immediate} });`, { 'immediate 0': 0 }],
  ])('a %s program has the costs that define its tier', (tier, source, costs) => {
    expect(search(source)).toMatchObject({ tier, costs });
    expect(search(source).costs).toEqual(costs);
  });

  test('twelve ascending timers have one order, found without trying 3^12 paths', () => {
    const { orders, replays } = search(each(12, timeout));
    expect(orders).toHaveLength(1);
    expect(replays).toBeLessThan(200);
  });

  test('five descending timers can fire in all 120 orders', () => {
    expect(search(each(5, (n) => timeout(60 - 10 * n))).orders).toHaveLength(120);
  });

  test('a timer that clears another wins or loses by their deadlines', () => {
    const source = `const victim = ${timeout(30)} setTimeout(() => clearTimeout(victim), 20);`;
    expect(search(source).costs).toEqual({ '': 0, 30: 10 });
  });

  test("an unref'd timer runs only if the loop is still alive when it is due", () => {
    expect(search(`${timeout(5)} setTimeout(${log('unref')}, 9).unref();`).costs).toEqual({
      5: 0,
      '5 unref': 4,
    });
  });

  test('a busy-wait settles a race, and is not lost time', () => {
    expect(search(timeout(0) + immediate + block(5)).costs).toEqual({ '0 immediate': 0 });
  });

  test('ticks, promises and immediates alone have one order', () => {
    const source = `${immediate} process.nextTick(${log('tick')}); Promise.resolve().then(${log('job')});`;
    expect(search(source)).toMatchObject({ tier: 'guaranteed', replays: 1 });
  });
});

describe('the pool', () => {
  test('two stats swap at no cost, but not on one thread', () => {
    expect(search(stat('a') + stat('b')).costs).toEqual({ 'a b': 0, 'b a': 0 });
    expect(search(stat('a') + stat('b'), { poolSize: 1 }).costs).toEqual({ 'a b': 0 });
  });

  test('the fifth of five stats cannot finish first, but the fifth of five reads can', () => {
    expect(search(each(5, stat)).orders).toHaveLength(96);
    expect(search(each(5, read)).orders).toHaveLength(120);
  });

  test('a read of four trips never beats an immediate; a stat can', () => {
    expect(search(read('read') + immediate).costs).toEqual({ 'immediate read': 0 });
    expect(search(stat('stat') + immediate).costs).toEqual({
      'stat immediate': 0,
      'immediate stat': 0,
    });
  });

  test('sleeping or busy-waiting past a job is lost time', () => {
    expect(search(stat('stat') + timeout(100)).costs).toEqual({ 'stat 100': 0, '100 stat': 100 });
    expect(search(stat('stat') + immediate + block(40)).costs['immediate stat']).toBe(40);
  });

  test('a hash beats a timer only by finishing ahead of its nominal time', () => {
    const { elapsed } = simulate(script(hash('hash')));
    const { costs } = search(hash('hash') + timeout(10));
    expect(costs).toEqual({ '10 hash': 0, 'hash 10': elapsed - 10 });
  });

  test('a stat behind four hashes must wait for one of them', () => {
    const { orders } = search(each(4, hash) + stat('stat'));
    expect(new Set(orders.map(({ lines }) => lines.indexOf('stat')))).toEqual(
      new Set([1, 2, 3, 4]),
    );
  });

  test('jobs that write one file take effect in either order, whichever calls back first', () => {
    const { costs } = search(`
      const fs = require('fs');
      let left = 2;
      for (const text of 'ab') fs.appendFile('log', text, () => {
        console.log(text);
        if (--left === 0) console.log(fs.readFileSync('log', 'utf8'));
      });`);
    expect(Object.keys(costs).sort()).toEqual(['a b ab', 'a b ba', 'b a ab', 'b a ba']);
  });

  test('a thread can reach a file before the main thread does, or after', () => {
    const { costs } = search(`
      const fs = require('fs');
      fs.mkdir('made', () => {});
      console.log(fs.existsSync('made'));`);
    expect(costs).toEqual({ false: 0, true: 0 });
  });
});

describe('an incomplete search says why, and guarantees nothing', () => {
  test.each([
    ['clock', 'const t = Date.now(); setTimeout(() => console.log(Date.now() - t > 5000), 5);'],
    ['wakes for reasons of its own', 'setImmediate(() => {}).unref(); setTimeout(() => {}, 100);'],
    ['Math.random() (line 1)', 'console.log(Math.random() < 0.5)'],
    [
      'Array.prototype.last',
      'Array.prototype.last = 1; console.log([].last); delete Array.prototype.none;',
    ],
    [
      'depends on time',
      'let done; setTimeout(() => { done = 1; }); (function f() { done || setImmediate(f); })();',
    ],
  ])('%s', (reason, source) => {
    try {
      const { complete, incompleteReason, tier } = findOrders(script(source));
      expect({ complete, tier }).toEqual({ complete: false, tier: 'stable' });
      expect(incompleteReason).toContain(reason);
    } finally {
      delete Array.prototype.last;
    }
  });

  test('at its bound it returns the cheapest orders', () => {
    const program = script(each(8, (n) => timeout(90 - 10 * n)));
    const { complete, orders } = findOrders(program, { maxReplays: 150 });
    expect(complete).toBe(false);
    expect(orders.slice(0, 8).map(({ cost }) => cost)).toEqual([0, 10, 10, 10, 10, 10, 10, 10]);
  });
});

test('each replay starts with no global of the one before', () => {
  const source = `globalThis.runs = (globalThis.runs ?? 0) + 1; console.log(runs); ${timeout(0)} ${immediate}`;
  expect(Object.keys(search(source).costs)).toEqual(['1 immediate 0', '1 0 immediate']);
});
