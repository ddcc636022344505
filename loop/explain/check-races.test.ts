import { expect, test } from 'vitest';
import { checkRaces } from '../index.ts';
import { script } from '../testing/programs.ts';

const RACE = "setTimeout(() => console.log('t')); setImmediate(() => console.log('i'));";
const check = (source) => checkRaces(script(source));

test.each([
  ['on stdout', RACE],
  ['between the streams', RACE.replace('log', 'error')],
  [
    'in the exit status',
    'setTimeout(() => (process.exitCode = 1)); setImmediate(() => (process.exitCode = 2));',
  ],
  [
    'among more orders than it can list',
    "for (const n of 'abcde') require('zlib').gzip(n, () => console.log(n));",
  ],
])('finds a race %s', (_, source) => {
  const { races, warnings } = check(source);
  expect(races).toBe(true);
  expect(warnings).toEqual([expect.stringContaining('This program races')]);
});

test.each([
  ['with one order', 'setImmediate(console.log, 1); process.nextTick(console.log, 2);'],
  [
    'whose other order needs a stall',
    'setTimeout(console.log, 20, 1); setTimeout(console.log, 10, 2);',
  ],
  ['that always crashes', "setTimeout(() => { throw new Error('x'); });"],
  ['that keeps listening', "require('net').createServer().listen(3000, () => console.log('up'));"],
])('rules out a race in a program %s', (_, source) => {
  expect(check(source)).toEqual({ races: false, warnings: [] });
});

test.each([
  ['takes too many steps', `for (let i = 0; i < 1e9; i++); ${RACE}`],
  ['has too many schedules', "for (let i = 0; i < 40; i++) require('fs').stat('.', () => {});"],
  ['uses what is not modelled', `${RACE} require('cluster');`],
  ['does not parse', '('],
])('does not know of a program that %s', (_, source) => {
  expect(check(source)).toEqual({ races: null, warnings: [] });
});

test.each([
  ['Math.random() (line 2)', "console.log('toss');\nconsole.log(Math.random() < 0.5);"],
  ['the process id (line 1)', 'console.log(process.pid);'],
  [
    'the clock (line 1)',
    'const t = Date.now(); setTimeout(() => console.log(Date.now() - t), 50);',
  ],
])('warns that the output depends on %s, which is no race', (what, source) => {
  expect(check(source)).toEqual({ races: null, warnings: [expect.stringContaining(what)] });
});

test('warns of a race and of chance together', () => {
  expect(check(`console.log(Math.random()); ${RACE}`)).toEqual({
    races: true,
    warnings: [expect.stringContaining('races'), expect.stringContaining('Math.random()')],
  });
});
