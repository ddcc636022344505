import { expect, test } from 'vitest';
import { readProgram } from '../grader/course/program-file.ts';
import { programsIn } from '../grader/course/programs.ts';
import { RACE_COST } from '../loop/core/orders.ts';
import { findOrders, profileFor } from '../loop/index.ts';

/** Systems and libuvs since 1.48 differ in sockets, in ports and in the pool's size. */
const MAY_DIFFER = /'(node:)?(net|http)'|MessageChannel|UV_THREADPOOL_SIZE/;
const SYSTEMS = [
  ['linux', '1.51.0'],
  ['darwin', '1.51.0'],
  ['win32', '1.51.0'],
];
/** Its lesson says so. */
const DIFFERS_ON = { 'content/programs/thread-pool/trips.cjs': ['win32'] };

const programs = programsIn([])
  .map(({ name, path }) => [name, readProgram(path)])
  .filter(([, { source }]) => MAY_DIFFER.test(source));

function everydayOrders(program, platform, uv) {
  const profile = profileFor(24, platform, uv);
  return findOrders(program, { profile, maxReplays: 300, maxCost: RACE_COST })
    .orders.map(({ lines, exitCode }) => `${lines} ${exitCode}`)
    .sort()
    .join('\n');
}

test.each(programs)('%s has one answer on every system and libuv', (name, program) => {
  const answer = everydayOrders(program, 'linux', '1.52.1');
  const others = SYSTEMS.filter((system) => everydayOrders(program, ...system) !== answer);
  expect(others.map(([platform]) => platform)).toEqual(DIFFERS_ON[name] ?? []);
});
