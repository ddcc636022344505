import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeAnswerExport } from '../marking/answer-export.ts';
import { zip } from '../submissions/testing/files.ts';
import { classroom, scores, TABLE } from './testing/classroom.ts';

const FORM = `Timestamp,Email Address,ticks
3/5/2026 9:00,s001@example.edu,tick promise
3/4/2026 9:00,S001@example.edu,promise tick
3/4/2026 9:00,s002@example.edu,promise tick
3/9/2026 9:00,s002@example.edu,tick promise
3/9/2026 9:00,s003@example.edu,tick promise
`;

test('a table is marked as JSON and as a CSV gradebook', async () => {
  const { grade } = classroom();
  const result = await grade('t.csv', '--json');
  expect(result.status).toBe(0);
  expect(result.json().problems).toEqual([]);
  expect(result.json().students[1]).toMatchObject({
    id: 's002',
    score: 1.2,
    maxScore: 2,
    answers: [
      { exercise: 'ticks', verdict: 'wrong', score: 0.2 },
      { exercise: 'words', verdict: 'correct', score: 1 },
    ],
  });
  expect((await grade('t.csv', '--format', 'csv')).stdout).toBe(
    'student,ticks,words,score,maxScore,status\ns001,1,1,2,2,submitted\ns002,0.2,1,1.2,2,submitted\ns003,0,0,0,2,submitted\n',
  );
});

test('the latest submission counts, by time and not by row, and the report says so', async () => {
  const result = await classroom({ 'f.csv': FORM }).grade('f.csv', '--answered', '--json');
  expect(Object.values(scores(result))).toEqual([1, 1, 1]);
  expect(result.stderr).toContain(
    's001@example.edu submitted 2 times; the latest counts: f.csv, row 2',
  );
});

test('--due lists what is late and marks what came before, once dates are clear', async () => {
  const { grade } = classroom({ 'f.csv': FORM });
  const unclear = await grade('f.csv', '--due', '2026-03-06');
  expect(unclear).toMatchObject({ status: 2, stderr: expect.stringContaining('--date-order') });
  const { students, late } = (
    await grade('f.csv', '--due', '2026-03-06', '--date-order', 'mdy', '--json')
  ).json();
  expect(students.map(({ score, status }) => [score, status])).toEqual([
    [1, 'submitted'],
    [0.2, 'submitted'],
    [0, 'late'],
  ]);
  expect(late.map(({ file }) => file)).toEqual(['f.csv, row 5', 'f.csv, row 6']);
});

test("Canvas's LATE counts only under --due", async () => {
  const { grade } = classroom({
    'c.zip': zip({ 'student001_LATE_101_9_ticks.txt': 'tick\npromise' }),
  });
  expect(scores(await grade('c.zip', '--json'))).toEqual({ student001_101: 1 });
  expect(scores(await grade('c.zip', '--json', '--due', '2026-03-06'))).toEqual({
    student001_101: 0,
  });
});

test("an export's own clock cannot overrule Canvas's LATE", async () => {
  const at = '2026-03-01T10:00:00Z';
  const answers = { ticks: { text: 'tick\npromise', savedAt: at } };
  const { grade } = classroom({
    'c/student001_LATE_101_9_s.json': writeAnswerExport({ student: '', exportedAt: at, answers }),
  });
  expect((await grade('c', '--json', '--due', '2026-03-06')).json()).toMatchObject({
    students: [{ status: 'late', score: 0 }],
    late: [{ student: 'student001_101', time: null }],
  });
});

test("namesakes in a Moodle download never take each other's marks", async () => {
  const { grade } = classroom({
    'm/Student A_501_assignsubmission_file/ticks.txt': 'tick\npromise',
    'm/Student A_502_assignsubmission_file/ticks.txt': 'x',
    'm/Student B_503_assignsubmission_file/ticks.txt': 'tick\npromise',
    'r.csv': 'First name,Last name,Email\nStudent,A,a@example.edu\nStudent,B,b@example.edu',
  });
  const result = await grade('m', '--roster', 'r.csv', '--format', 'moodle', '--moodle-max', '10');
  expect(result.stdout).toBe('Email address,looplab\nb@example.edu,5\n');
  expect(result.stderr).toMatch(/Student A_501: It fits a@example.edu .*so does .*Student A_502/);
});

test('two tables of different exercises add up', async () => {
  const { grade } = classroom({
    'a.csv': 'student,ticks\ns001,tick promise',
    'b.csv': 'student,words\ns001,a;b;a b',
  });
  expect(scores(await grade('a.csv', 'b.csv', '--json'))).toEqual({ s001: 2 });
});

test('an answer that cannot be split is unmarked, and is listed', async () => {
  const { students, problems } = (
    await classroom({ 't.csv': 'student,words\ns001,a b a b' }).grade('t.csv', '--json')
  ).json();
  expect(students[0].answers[1].verdict).toBe('unmarked');
  expect(problems).toMatchObject([{ file: 't.csv, row 2', student: 's001', exercise: 'words' }]);
});

test('points, a subset and all-or-nothing change the arithmetic', async () => {
  const { grade } = classroom();
  const options = ['t.csv', '--json', '--only', 'ticks', '--points', 'ticks=5'];
  expect(scores(await grade(...options))).toEqual({ s001: 5, s002: 1, s003: 0 });
  expect(scores(await grade(...options, '--all-or-nothing'))).toEqual({
    s001: 5,
    s002: 0,
    s003: 0,
  });
});

test('a roster shows who is absent and who is a stranger', async () => {
  const roster =
    'Class list\nE-mail;Name\ns001@example.edu;Student 001\ns002@example.edu;Student 002\ns004@example.edu;Student 004';
  const { students, problems } = (
    await classroom({ 't.csv': TABLE, 'r.csv': roster }).grade(
      't.csv',
      '--roster',
      'r.csv',
      '--json',
    )
  ).json();
  expect(students.map(({ id, status }) => `${id} ${status}`)).toEqual([
    's001@example.edu submitted',
    's002@example.edu submitted',
    's003 submitted',
    's004@example.edu absent',
  ]);
  expect(problems).toMatchObject([
    { student: 's003', cause: expect.stringContaining('not on the roster') },
  ]);
});

test('--fail-under fails only below its percentage', async () => {
  const { grade } = classroom({ 's001/ticks.txt': 'tick\npromise' });
  expect((await grade('s001', '--fail-under', '50')).status).toBe(0);
  expect((await grade('s001', '--fail-under', '51')).status).toBe(1);
});

test.each([
  [['nothing.csv'], /no file or folder nothing\.csv/],
  [['empty.csv'], /No submission could be read.*empty\.csv/s],
  [['t.csv', '--only', 'tick'], /no exercise "tick"/],
  [['t.csv', '--lesson', 'poll'], /no exercise belongs to "poll"/],
  [['t.csv', '--out', 't.csv'], /one of this run's inputs/],
  [['t.csv', '--record', './t.csv'], /one of this run's inputs/],
  [['class', '--out', 'class/s001'], /already in class/],
  [['class', '--out', 'class/s001/ticks.txt'], /already in class/],
])('grade %j is refused, and changes nothing', async (args, cause) => {
  const { grade, text, cwd } = classroom({
    't.csv': TABLE,
    'empty.csv': '',
    'class/s001/ticks.txt': 'a',
  });
  expect(await grade(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
  expect([text('t.csv'), text('class/s001/ticks.txt')]).toEqual([TABLE, 'a']);
  expect(existsSync(join(cwd, '.looplab'))).toBe(false);
});

test('results kept inside the class folder are not taken for a student', async () => {
  const { grade } = classroom({ 's001/ticks.txt': 'tick\npromise', 's002/ticks.txt': '' });
  await grade('.', '--out', 'results');
  expect(scores(await grade('.', '--out', 'results', '--json'))).toEqual({ s001: 1, s002: 0 });
});

test('a fragile program draws a warning', async () => {
  const program = "setTimeout(() => console.log('a'), 20);\nsetTimeout(() => console.log('b'), 5);";
  const { run } = classroom({ 'course/close.cjs': program, 's001/close.txt': 'b\na' });
  expect((await run('grade', 's001', '--exercises', 'course')).stderr).toContain(
    'close is fragile',
  );
});
