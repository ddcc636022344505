import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/testing/run-cli.ts';
import { zip } from '../submissions/testing/files.ts';
import { withAmendments } from './assignment.ts';
import { readAssignment } from './assignment-file.ts';
import { COURSE, classroom, scores } from './testing/classroom.ts';

const STORED = fileURLToPath(new URL('fixtures/assignment-v1.yaml', import.meta.url));
/** The deadline is 08:00 UTC. */
const FORM = `Timestamp,student,ticks,Question 2
2026-03-02 16:00,001,tick promise,"a, b, a b"
2026-03-02 16:30,001,promise tick,
2026-03-02 07:00 UTC,002,promise tick,
2026-03-03 09:00 UTC,002,tick promise,
2026-03-04 23:00,007,tick promise,
`;
const read = (text) => readAssignment(join(scratchFolder({ 'a.yaml': text }), 'a.yaml'));

test('a version 1 assignment sets the points, zone, penalty, extensions, attempt and columns', async () => {
  const { run } = classroom({ 'f.csv': FORM });
  const result = await run('grade', 'f.csv', '--assignment', STORED, '--json');
  expect(scores(result)).toEqual({ '001': 3, '002': 1.6, '007': 2 });
  expect(result.json()).toMatchObject({ problems: [], late: [{ student: '002', penalty: 0.2 }] });
  const latest = await run(
    'grade',
    'f.csv',
    '--assignment',
    STORED,
    '--attempt',
    'latest',
    '--json',
  );
  expect(scores(latest)['001']).toBe(0.4);
});

test('the file that grade writes from its flags gives the same marks, from any folder', async () => {
  const { run, cwd } = classroom({ 'f.csv': FORM, 'r.csv': 'id\n001\n002\n007\n009' });
  cpSync(COURSE, join(cwd, 'course'), { recursive: true });
  const flags = [
    '--exercises',
    'course',
    '--roster',
    'r.csv',
    '--column',
    'Question 2=words',
    '--points',
    'ticks=4',
    '--answered',
    '--due',
    '2026-03-02',
    '--late-penalty',
    '25%',
    '--extend',
    '007=2026-03-05',
  ];
  const first = await run(
    'grade',
    'f.csv',
    ...flags,
    '--no-record',
    '--save-assignment',
    'plans/q.yaml',
    '--json',
  );
  expect(scores(first)).toEqual({ '001': 0.8, '002': 3, '007': 4, '009': 0 });
  expect((await run('grade', 'f.csv', '--assignment', 'plans/q.yaml', '--json')).stdout).toBe(
    first.stdout,
  );
});

test('regrade grants an extension, changes points and drops a question, and each adds to the last', async () => {
  const { grade, run, text, cwd } = classroom({
    'f.csv': FORM,
    'o.csv': 'student,exercise,score,reason\n001,ticks,0.5,Half right',
  });
  await grade(
    'f.csv',
    '--column',
    'Question 2=words',
    '--due',
    '2026-03-02',
    '--zone',
    'UTC',
    '--out',
    'r',
  );
  const regrade = (...args) => run('regrade', 'r/record.json', '--json', ...args);
  expect(scores(await regrade('--extend', '007=2026-03-04', '--overrides', 'o.csv'))).toEqual({
    '001': 0.5,
    '002': 0.2,
    '007': 1,
  });
  expect(scores(await regrade('--points', 'ticks=10'))).toEqual({ '001': 5, '002': 2, '007': 10 });
  expect((await regrade('--drop', 'words')).json().students[2]).toMatchObject({
    score: 10,
    maxScore: 10,
    answers: [{ exercise: 'ticks' }],
  });

  writeFileSync(
    join(cwd, 'r/assignment.yaml'),
    text('r/assignment.yaml').replace(/^extensions:\n.*\n/m, ''),
  );
  expect(scores(await regrade('--assignment', 'r/assignment.yaml'))).toEqual({
    '001': 5,
    '002': 2,
    '007': 0,
  });
});

test('Canvas cannot say how late, so a penalty by the day is a problem and a flat one is taken', async () => {
  const { grade } = classroom({ 'c.zip': zip({ 'leeann_LATE_1_9_ticks.txt': 'tick\npromise' }) });
  const late = (rule) => grade('c.zip', '--due', '2026-03-02', '--late-penalty', rule, '--json');
  expect(scores(await late('30%'))).toEqual({ leeann_1: 0.7 });
  expect((await late('30% per day')).json()).toMatchObject({
    students: [{ status: 'late' }],
    problems: [{ cause: expect.stringContaining('by how much') }],
  });
});

test('a field that is stated as before keeps its amendment, and one that is stated anew does not', () => {
  const before = { due: 'Monday', points: { a: 1, b: 1 } };
  const since = { due: 'Tuesday', points: { a: 2, b: 2 }, dropped: ['c'] };
  expect(withAmendments({ due: 'Monday', points: { a: 1, b: 5 } }, before, since)).toEqual({
    due: 'Tuesday',
    points: { a: 2, b: 5 },
    dropped: ['c'],
  });
});

test('a file is read as people type it', () => {
  expect(
    read(
      'Version: "1"\r\nLate penalty: 10%\r\nexercises: a, b\r\nattempt: Best\r\nroster:\r\npoints:\r\n  a: 1,5',
    ),
  ).toEqual({ latePenalty: '10%', exercises: ['a', 'b'], attempt: 'best', points: { a: 1.5 } });
});

test.each([
  ['version: 2', /Upgrade looplab/],
  ['title: Quiz', /version: is missing/],
  ['version: 1\ndeadline: 2026-03-02', /no field "deadline".*due/],
  ['version: 1\npoints:\n  a: lots', /points.a: must be a number/],
  ['version: 1\nattempt: first', /attempt: .*best/],
  ['- a', /needs lines such as/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test.each([
  [['--extend', 'nobody=2026-03-04'], /no single student "nobody"/],
  [['--extend', 's001=2026-03-04'], /no deadline/],
  [['--drop', 'ticks,words'], /Every exercise is dropped/],
  [['--late-penalty', 'half'], /Write it as 20%/],
  [['--match', 'x=s001'], /has no "x"/],
])('regrade %j is refused, and changes nothing', async (args, cause) => {
  const { grade, run, text } = classroom();
  await grade('t.csv', '--out', 'r');
  const before = text('r/record.json');
  expect(await run('regrade', 'r/record.json', ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
  expect(text('r/record.json')).toBe(before);
});
