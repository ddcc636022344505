import { expect, test } from 'vitest';
import { wasStalled } from './stalled-runs.ts';

test.each([
  ['a cheap order, however busy the machine', false, 1, 0.02, 10, 500],
  ['a costly order after a long wait for a core', true, 50, 0.15, 12, 60],
  ['a costly order in most runs of an overloaded machine', true, 25, 0.8, 12, 90],
  ['a rare costly order that neither work nor waiting explains', true, 50, 0.025, 12, 0],
  [
    'a costly order that the program pays for by computing, on a busy machine',
    false,
    50,
    1,
    200,
    600,
  ],
  ['a fragile order on a quiet machine', false, 5, 0.05, 12, 0],
  ['a rare order of an unmodelled program on a quiet machine', false, undefined, 0.05, 12, 1],
  ['a rare order of an unmodelled program after a long wait', true, undefined, 0.05, 12, 80],
  ['a common order of an unmodelled program after a long wait', false, undefined, 0.4, 12, 80],
])('%s: stalled is %s', (_, stalled, cost, share, cpuMs, waitedMs) => {
  expect(wasStalled({ cost, share, report: { cpuMs, waitedMs } })).toBe(stalled);
});
