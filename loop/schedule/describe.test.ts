import { expect, test } from 'vitest';
import { simulate } from '../index.ts';
import { script } from '../testing/programs.ts';
import { describeSteps } from './describe.ts';

const SOURCE = `setTimeout(() => console.log('timer'), 50);
require('fs').stat('.', { 'the lookup answers': () => console.log('job') }['the lookup answers']);`;

function run(departures, harnessLine) {
  const schedule = { version: 1, departures };
  const { lines, trace } = simulate(script(SOURCE), { schedule, trace: true });
  return { lines, steps: describeSteps(schedule, trace, harnessLine) };
}

test('a job that is held back calls back when nothing else can happen', () => {
  expect(run([{ kind: 'hold-job', job: 1, until: 100 }])).toEqual({
    lines: ['timer', 'job'],
    steps: ['fs.stat on line 2 finishes late.'],
  });
});

test("a harness's job goes by the harness's words", () => {
  const passedOver = { kind: 'finish-jobs', iteration: 1, jobs: [], only: true };
  expect(run([passedOver], 2).steps).toEqual(['The lookup answers late.']);
});

test('each stall is told at its own place, in whatever order they are listed', () => {
  const stall = (before, occurrence) => ({ kind: 'stall', before, occurrence, ms: 1 });
  const { steps } = run([
    stall('timer-start', 9),
    stall('timers-phase', 1),
    stall('timer-start', 1),
  ]);
  expect(steps).toEqual([
    'The main thread stalls for 1 ms before a timer starts, at a place that this run never comes to.',
    'The main thread stalls for 1 ms before the loop first checks its timers.',
    'The main thread stalls for 1 ms just before line 1.',
  ]);
});
