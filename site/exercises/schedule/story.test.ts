import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadCourse } from '../../../grader/course/course.ts';
import { loadTask } from '../../../grader/evidence/load-task.ts';
import { reachesGoal } from '../../../grader/marking/code/task.ts';
import { DEFAULT_SCHEDULE } from '../../../loop/core/schedule.ts';
import { simulate } from '../../../loop/index.ts';
import { scenesOf } from './story.ts';

test('jobs that one line submits are told apart by who submits them and what they call', () => {
  const source = readFileSync('exercises/schedule-stale-cache/program.cjs', 'utf8');
  const scenes = scenesOf(simulate({ source, filename: 'program.cjs' }, { trace: true }));
  const news = scenes.flatMap(({ moments }) => moments.flatMap(({ news }) => news ?? []));
  expect(news.slice(0, 4)).toEqual([
    'Job 1 is submitted by read.',
    'Job 2 is submitted by write.',
    'Job 1 calls back: queryArrives runs.',
    'Job 3 is submitted by queryArrives.',
  ]);
});

/** Tries every button of the board, and each stall both as offered and longer. */
function canWin(task, presses, departures = []) {
  const schedule = { ...DEFAULT_SCHEDULE, departures };
  const run = simulate(task.program, { ...task.settings, schedule, trace: true });
  if (!run.stop && reachesGoal(task.goal, run.lines)) return true;
  if (presses === 0) return false;
  return scenesOf(run)
    .flatMap(({ moments }) => moments.flatMap(({ opening }) => opening?.departure ?? []))
    .flatMap((each) => (each.kind === 'stall' ? [each, { ...each, ms: 25 }] : each))
    .some((each) => canWin(task, presses - 1, [...departures, each]));
}

test.each(loadCourse().exercises.filter(({ kind }) => kind === 'schedule'))(
  "the board's buttons are enough to solve $id",
  ({ folder }) => {
    const task = loadTask(folder, 'schedule');
    expect([0, 1, 2, 3].findIndex((presses) => canWin(task, presses))).toBeGreaterThan(0);
  },
);
