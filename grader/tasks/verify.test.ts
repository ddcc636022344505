import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { openMarker } from '../box/marker.ts';
import { scratchFolder } from '../cli/testing/run-cli.ts';
import { loadCourse } from '../course/course.ts';
import { evidencePathOf, readEvidence } from '../course/evidence-file.ts';
import { reachesGoal } from '../marking/code/task.ts';
import { sumOrders } from '../marking/evidence.ts';
import { loadTask, taskPrograms } from './load.ts';
import { verifyTask } from './verify.ts';

const marker = await openMarker();
const RIGHT = 'exports.echo = (word) => word;';
const WRONG = 'exports.echo = () => {};';

function exercise(files = {}) {
  return scratchFolder({
    'exercise.yaml': 'version: 1\nkind: fix\ntitle: Echo',
    'task.yaml': 'version: 1\ncases: [{ name: echoes, input: $a, expect: [$a] }]',
    'harness.js': 'report(load().echo(input));',
    'starter.js': WRONG,
    'solution.js': RIGHT,
    ...files,
  });
}

test('an exercise whose starter fails and whose solution passes is sound', async () => {
  expect(await verifyTask(exercise(), 'fix', marker)).toEqual([]);
});

test.each([
  ['mend', 'fix'],
  ['stall', 'schedule'],
])('the task of version 1 in %s still opens, and marks the same', async (id, kind) => {
  const folder = fileURLToPath(new URL(`fixtures/course-v1/${id}`, import.meta.url));
  expect(await verifyTask(folder, kind, marker)).toEqual([]);
});

test('a starter that passes and a solution that fails are both reported', async () => {
  const swapped = exercise({ 'starter.js': RIGHT, 'solution.js': WRONG });
  expect(await verifyTask(swapped, 'fix', marker)).toEqual([
    expect.stringContaining('starter already passes'),
    expect.stringContaining('solution fails'),
  ]);
});

test('a starter that does not parse is reported', async () => {
  expect(await verifyTask(exercise({ 'starter.js': '(' }), 'fix', marker)).toEqual([
    expect.stringContaining('does not parse'),
  ]);
});

test.each([
  ['version: 2', /version 2.*Upgrade/],
  ['version: 1\ncases: [{ name: a }]', /needs either expect or program/],
  ['version: 1\ncases: [{ name: a, program: a.cjs }]', /evidence .* is missing.*looplab record/],
])('a task.yaml of %j is refused', (text, reason) => {
  expect(() => loadTask(exercise({ 'task.yaml': text, 'a.cjs': '' }), 'fix')).toThrow(reason);
});

test.each(loadCourse().exercises.filter(({ kind }) => kind === 'schedule'))(
  'real Node has shown the bug of $id',
  ({ folder }) => {
    const { program, goal } = loadTask(folder, 'schedule');
    const { evidence } = readEvidence(evidencePathOf(taskPrograms(folder)[0]), program);
    expect(sumOrders(evidence.recordings).some(({ lines }) => reachesGoal(goal, lines))).toBe(true);
  },
);
