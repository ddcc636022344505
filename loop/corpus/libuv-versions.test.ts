import { expect, test } from 'vitest';
import { findOrders, profileFor, simulate } from '../index.ts';
import { block, corpusProgram, script } from '../testing/programs.ts';

const VERSIONS = ['1.44.2', '1.46.0', '1.47.0', '1.48.0', '1.51.0', '1.52.1'];
const accepts = (...order) => order.map((n) => (n > 0 ? `connection ${n}` : `immediate ${-n}`));

/** What one Node binary printed on Linux with each of `VERSIONS` loaded into it, from each on. */
const PRINTED_SINCE = {
  timersRunLast: { '1.44.2': ['last immediate'], '1.46.0': ['last immediate', 'overdue timer'] },
  pendingPassesAfterPoll: { '1.44.2': ['finish', 'immediate'] },
  shutdownRunsIn: { '1.44.2': ['finish', 'data'] },
  acceptsOnePerPoll: {
    '1.44.2': accepts(1, 2, 3, -1, -2, -3),
    '1.46.0': accepts(1, -1, 2, -2, 3, -3),
  },
  collectsDueTimersFirst: { '1.44.2': ['timer', 'immediate'], '1.48.0': ['immediate', 'timer'] },
  hangUpEndsReadAtOnce: {
    '1.44.2': ['data', 'end', 'immediate'],
    '1.52.1': ['data', 'immediate', 'end'],
  },
};

test.each(Object.entries(PRINTED_SINCE))(
  '%s changes with the libuv that changed it',
  (name, since) => {
    let real = [];
    for (const uv of VERSIONS) {
      real = since[uv] ?? real;
      const profile = profileFor(22, 'linux', uv);
      const { lines } = simulate(corpusProgram(`switch-${name}.cjs`), { profile });
      expect({ uv, lines }).toEqual({ uv, lines: real });
    }
  },
);

test("by its source, libuv 1.45 alone runs an overdue unref'd timer when nothing is alive", () => {
  const program = script(`setTimeout(() => console.log('timer'), 1).unref(); ${block(5)}`);
  const linesOn = (uv) => simulate(program, { profile: profileFor(20, 'linux', uv) }).lines;
  expect(['1.44.2', '1.45.0', '1.46.0'].map(linesOn)).toEqual([[], ['timer'], []]);
});

const hangUp = corpusProgram('switch-hangUpEndsReadAtOnce.cjs');

test.each([
  ['1.51.0', ['data', 'end', 'immediate']],
  ['1.52.1', ['data', 'immediate', 'end']],
])('on Node 22 with libuv %s, the order at a hang-up is guaranteed', (uv, lines) => {
  expect(findOrders(hangUp, { profile: profileFor(22, 'linux', uv) })).toMatchObject({
    tier: 'guaranteed',
    orders: [{ lines }],
  });
});

test.each([22, 24])('Node %i alone guarantees nothing on which its builds differ', (major) => {
  const search = findOrders(hangUp, { profile: profileFor(major) });
  expect(search).toMatchObject({ tier: 'stable', complete: false, orders: { length: 1 } });
  expect(search.incompleteReason).toContain('libuv 1.51.0 print ["data","end","immediate"]');
});

test('a hang-up that the output does not show leaves the order guaranteed', () => {
  const program = script(hangUp.source.replace(/setImmediate.*/, ''));
  expect(findOrders(program, { profile: profileFor(22) }).tier).toBe('guaranteed');
});

test('on Windows, builds of Node 24 differ on a pool size that the program sets', () => {
  const program = script(`
    process.env.UV_THREADPOOL_SIZE = '1';
    for (const n of [1, 2]) require('fs').stat('.', () => console.log(n));`);
  const tierOn = (...system) => findOrders(program, { profile: profileFor(24, ...system) }).tier;
  expect([tierOn('linux'), tierOn('win32', '1.52.0')]).toEqual(['guaranteed', 'guaranteed']);
  expect([tierOn('win32', '1.51.0'), tierOn('win32')]).toEqual(['race', 'stable']);
});
