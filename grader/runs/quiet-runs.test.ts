import { expect, test } from 'vitest';
import { sortByQuiet } from './quiet-runs.ts';

const run = (text, waitedMs) => ({
  ...{ lines: text.split(','), stderr: [], stderrAt: [], exitCode: 0, wallMs: 0 },
  report: { cpuMs: 20, waitedMs: 0, startUp: { cpuMs: 30, waitedMs } },
});
const [quiet, busy] = [(text) => run(text, 1), (text) => run(text, 60)];
const times = (count, one) => Array.from({ length: count }, () => ({ ...one }));

/** A machine whose further runs come from `next`, and that prints `slowed` with slow timers. */
function machine(source, next, slowed) {
  const asked = [];
  let count = 0;
  return {
    asked,
    subject: { program: { source } },
    run: async () => next(count++),
    attempt: async ({ factor }) => asked.push(factor) && quiet(slowed),
  };
}

test('runs that agree count on a busy machine, if slower timers change nothing', async () => {
  const runner = machine('setTimeout', () => busy('a,b'), 'a,b');
  const sorted = await sortByQuiet(runner, times(12, busy('a,b')), []);
  expect(sorted).toMatchObject({ busy: false, plain: { length: 12 } });
  expect(runner.asked).toEqual([6]);
});

test.each([
  ['slower timers change the order', 'setTimeout', 'b,a'],
  ['the program reads the clock', 'Date.now()', 'a,b'],
])('runs that agree do not count on a busy machine if %s', async (_, source, slowed) => {
  const runner = machine(source, () => busy('a,b'), slowed);
  expect((await sortByQuiet(runner, times(12, busy('a,b')), [])).busy).toBe(true);
  const idle = machine(source, () => quiet('a,b'), slowed);
  expect((await sortByQuiet(idle, times(12, quiet('a,b')), [])).busy).toBe(false);
});

test('an order that only the load brought about is not among the plain runs', async () => {
  const runner = machine('setTimeout', (n) => (n % 3 ? quiet('a,b') : busy('b,a')), 'a,b');
  const first = [...times(6, busy('b,a')), ...times(6, busy('a,b'))];
  const { plain, busy: tooBusy } = await sortByQuiet(runner, first, []);
  expect(tooBusy).toBe(false);
  expect(plain.map(({ lines }) => lines.join())).toEqual(Array(40).fill('a,b'));
});
