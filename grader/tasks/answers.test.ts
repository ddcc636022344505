/** Answers as students write them, marked in the real box against the built-in exercises. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { simulate } from '../../library/index.ts';
import { packageRoot } from '../../library/package-root.ts';
import { openMarker, runBoxedJob } from '../box/marker.ts';
import { markTask } from '../marking/code/mark.ts';
import { starterOf } from '../marking/code/task.ts';
import { loadSolution, loadTask } from './load.ts';

const marker = await openMarker();
const folderOf = (id) => join(packageRoot, 'exercises', id);
const taskOf = (id) => loadTask(folderOf(id), id.split('-')[0]);

/** `fixtures/<sort>/<exercise id>/<name>` */
function answers(sort) {
  const root = join(packageRoot, 'grader/tasks/fixtures', sort);
  return readdirSync(root).flatMap((id) =>
    readdirSync(join(root, id)).map((name) => [
      id,
      name,
      readFileSync(join(root, id, name), 'utf8'),
    ]),
  );
}

describe.concurrent('in the box', () => {
  test.each(answers('honest'))('%s passes, solved as in %s', async (id, _, answer) => {
    expect((await marker.mark(taskOf(id), answer)).explanation).toMatch(/^All \d+ cases pass/);
  });

  test.each(answers('cheats'))('%s fails, solved as in %s', async (id, _, answer) => {
    const [, reason] = /^\/\/ fails with: (.*)/.exec(answer);
    expect(await marker.mark(taskOf(id), answer)).toMatchObject({
      verdict: 'wrong',
      score: 0,
      explanation: expect.stringMatching(new RegExp(reason)),
    });
  });
});

test('an answer that passes by luck comes back with a schedule that breaks it', async () => {
  const task = taskOf('fix-results-in-order');
  const { expected, printed, replay } = (await marker.mark(task, starterOf(task))).failure;
  const { program, settings, schedule } = replay;
  expect(simulate(program, settings).lines).toContain(expected[0]);
  expect(simulate(program, { ...settings, schedule }).lines).toContain(printed[0]);
  expect(printed[0]).not.toBe(expected[0]);
});

test('writing the expected words into an answer changes them', async () => {
  const task = taskOf('fix-sleep-and-hope');
  const saying = (text) => `exports.greet = (findName, callback) => callback(null, '${text}');`;
  const [first] = (await marker.mark(task, saying(''))).failure.expected;
  const { failure } = await marker.mark(task, saying(first));
  expect(failure.printed).toEqual([first]);
  expect(failure.expected).not.toEqual([first]);
});

test('a loop that is right on the recorded programs alone fails on new ones', async () => {
  const solution = loadSolution(folderOf('build-ticks'));
  const narrow = solution.replace('ticks.push(callback);', 'if (++seen < 5) ticks.push(callback);');
  const mark = await marker.mark(taskOf('build-ticks'), `let seen = 0;\n${narrow}`);
  expect(mark.failure.case).toMatch(/new program/);
});

test('the same code is marked once, whatever its line ends', async () => {
  const run = vi.fn(runBoxedJob);
  const counting = await openMarker(run);
  const task = taskOf('fix-sleep-and-hope');
  const solution = loadSolution(folderOf('fix-sleep-and-hope'));
  const copies = [solution, `\uFEFF${solution.replaceAll('\n', '\r\n')}\n`, solution];
  const marks = await Promise.all(copies.map((copy) => counting.mark(task, copy)));
  expect(marks.map(({ score }) => score)).toEqual([1, 1, 1]);
  expect(run).toHaveBeenCalledOnce();
});

test('with Node alone the mark is the same', async () => {
  const task = taskOf('fix-callback-once');
  const alone = (job) => runBoxedJob({ bubblewrap: false, prlimit: false }, job);
  const mark = await markTask(task, starterOf(task), alone);
  expect(mark.failure).toBeDefined();
  expect(mark).toEqual(await marker.mark(task, starterOf(task)));
});

test('neither a task nor its job holds the solution, and the job holds no expected line', async () => {
  const task = taskOf('fix-sleep-and-hope');
  const run = vi.fn(async () => ({ failed: 'not run' }));
  await markTask(task, 'answer', run);
  expect(JSON.stringify(task)).not.toContain('if (error) return callback(error)');
  expect(JSON.stringify(run.mock.calls)).not.toContain('Hello');
});

test.each([
  ['', 'missing', /no answer/],
  ['x'.repeat(100_001), 'wrong', /limit is 100000/],
  ['exports.greet = (\n\n;', 'wrong', /does not parse.*\(3:/],
  ['function greet() {}', 'wrong', /greet is not a function/],
])('an unusable answer is told why (%#)', async (answer, verdict, reason) => {
  expect(await marker.mark(taskOf('fix-sleep-and-hope'), answer)).toMatchObject({
    verdict,
    explanation: expect.stringMatching(reason),
  });
});

test.each([
  ['query failed', /not JSON/],
  ['{"version":2,"departures":[]}', /version 2.*Update looplab/],
  [
    '{"version":1,"departures":[{"kind":"stall","before":"timers-phase","occurrence":1,"ms":-1}]}',
    /departures\[0\]\.ms/,
  ],
  ['{"version":1,"departures":[],"lines":["query failed"],"score":1}', /stays hidden/],
])('the schedule %s fails', async (answer, reason) => {
  const mark = await marker.mark(taskOf('schedule-timer-first'), answer);
  expect(mark).toMatchObject({ verdict: 'wrong', explanation: expect.stringMatching(reason) });
});
