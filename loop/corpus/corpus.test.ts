import { describe, expect, test } from 'vitest';
import { RELEASES } from '../core/profile/versions.ts';
import { findOrders, profileFor } from '../index.ts';
import { corpusNames, corpusProgram, realOrders } from '../testing/programs.ts';

const UNMODELLED = {
  'far-child-process-events.cjs': 'child_process',
  'far-readline-late-iterator.cjs': 'readline',
  'far-worker-lifecycle.cjs': 'worker_threads.Worker',
};
/** The original corpus is searched to the end; the many later programs only so far. */
const SEARCHED_IN_FULL = /^(core|promise|error|esm)-/;

/** Races whose ideal order needs a `console.log` that takes under a millisecond. */
const IDEAL_ORDER_IS_RARE = [
  'core-timers-from-immediate.cjs',
  'error-exit-with-pending-read.cjs',
  'promise-sleep-zero-vs-immediate.cjs',
];

const outcome = ({ lines, exitCode }) => ({ lines, exitCode });

describe.each(corpusNames().filter((name) => !(name in UNMODELLED)))('%s', (name) => {
  test.each(Object.entries(realOrders(name)))('agrees with Node %s', (major, real) => {
    const maxReplays = SEARCHED_IN_FULL.test(name) ? undefined : 300;
    const profile = profileFor(Number(major), 'linux', RELEASES[major].uv);
    const { orders, tier, complete, stop } = findOrders(corpusProgram(name), {
      profile,
      maxReplays,
    });

    expect(stop).toBeUndefined();
    expect(orders[0].schedule.departures).toEqual([]);
    if (IDEAL_ORDER_IS_RARE.includes(name)) expect([tier, complete]).toEqual(['race', true]);
    else expect(real.map(outcome)).toContainEqual(outcome(orders[0]));
    if (!complete) return;
    for (const { lines } of real) expect(orders.map((order) => order.lines)).toContainEqual(lines);
  });
});

test.each(Object.entries(UNMODELLED))('%s is refused, naming %s', (name, api) => {
  expect(findOrders(corpusProgram(name)).stop).toMatchObject({ kind: 'unmodelled', api });
});
