import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { openMarker } from '../box/marker.ts';
import { scratchFolder } from '../cli/testing/run-cli.ts';
import { loadCourse } from '../course/course.ts';
import { taskPrograms } from '../course/task-file.ts';
import { evidencePathOf, readEvidence } from '../evidence/evidence-file.ts';
import { loadTask } from '../evidence/load-task.ts';
import { reachesGoal } from '../marking/code/task.ts';
import { sumOrders } from '../marking/evidence.ts';
import { loadSamples } from './samples.ts';
import { verifyTask } from './verify-task.ts';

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

test('a harness that does not parse is reported, with its line', async () => {
  expect(await verifyTask(exercise({ 'harness.js': '\nreport(;' }), 'fix', marker)).toEqual([
    expect.stringMatching(/harness does not parse.*\(2:/),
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

const samples = (right, wrong) =>
  exercise({ 'samples.yaml': JSON.stringify({ version: 1, right, wrong }) });

test('sample answers of version 1 are given as code, as a file or as edits of the solution', async () => {
  const text = readFileSync(new URL('fixtures/samples-v1.yaml', import.meta.url), 'utf8');
  const folder = exercise({ 'samples.yaml': text, 'other.js': RIGHT });
  expect(loadSamples(folder).map(({ isRight }) => isRight)).toEqual([true, true, false]);
  expect(await verifyTask(folder, 'fix', marker)).toEqual([]);
});

test('a sample answer that does not get its due is reported', async () => {
  const wrong = [
    { name: 'b', code: RIGHT },
    { name: 'c', code: '(' },
  ];
  expect(await verifyTask(samples([{ name: 'a', code: WRONG }], wrong), 'fix', marker)).toEqual([
    expect.stringContaining('The right answer "a" does not pass'),
    expect.stringContaining('The wrong answer "b" passes'),
    expect.stringContaining('The wrong answer "c" must fail by running wrongly'),
  ]);
});

test('an edit must quote text that occurs once', () => {
  const folder = samples([], [{ name: 'a', edit: [['word', '0']] }]);
  expect(() => loadSamples(folder)).toThrow(/"a" edits "word", which occurs 2 times/);
});

test('a task cannot repeat its own cases', () => {
  const text = 'version: 1\nrepeats: .\ncases: [{ name: a, expect: [] }]';
  expect(() => loadTask(exercise({ 'task.yaml': text }), 'fix')).toThrow(/leads back to itself/);
});

test.each(loadCourse().exercises.filter(({ kind }) => kind === 'fix' || kind === 'build'))(
  '$id keeps three right answers and five wrong ones, and its task holds none of them',
  ({ folder, kind }) => {
    const all = loadSamples(folder);
    expect(all.filter(({ isRight }) => isRight).length).toBeGreaterThanOrEqual(3);
    expect(all.filter(({ isRight }) => !isRight).length).toBeGreaterThanOrEqual(5);
    const task = JSON.stringify(loadTask(folder, kind));
    for (const { text } of all) expect(task).not.toContain(JSON.stringify(text).slice(1, -1));
  },
);
