import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { classroom, TABLE } from '../grading/testing/classroom.ts';
import { zip } from '../submissions/testing/files.ts';

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Essay (7),Quiz 1 (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,20.00,10.00,(read only)
"001, Student",101,A1,s001@example.edu,A,-1.50,,75.00
"002, Student",102,A2,s002,A,EX,3.00,
"003, Student",103,A3,s003,A,12.00,EX,60.00
"004, Student",104,A4,s004,A,11.00,4.00,55.00
"005, Student",105,A5,s005,A,,,
`;
const FILL = ['--canvas', 'canvas.csv', '--assignment', 'quiz 1'];

test('a Canvas export is filled in to scale, and nothing else in it changes', async () => {
  const table = `${TABLE.replace('s002', 'S002@example.edu')}s009,tick promise,`;
  const { grade, text } = classroom({ 't.csv': table, 'canvas.csv': CANVAS });
  const { stderr } = await grade('t.csv', ...FILL, '--out', 'r');
  expect(text('r/canvas.csv')).toBe(
    CANVAS.replace('-1.50,,', '-1.50,10,').replace('EX,3.00', 'EX,6'),
  );
  expect(stderr).toContain('left as they were: s004, s005');
  expect(stderr).toMatch(/s009.*No row matches/);
  expect(text('canvas.csv')).toBe(CANVAS);
});

test('no-break spaces do not hide the points that scores are scaled to', async () => {
  const pasted = CANVAS.replace('Points Possible', 'Points\u00a0Possible');
  const { grade } = classroom({ 't.csv': TABLE, 'canvas.csv': pasted });
  expect((await grade('t.csv', ...FILL, '--format', 'canvas')).stdout).toContain('-1.50,10,');
});

test('a Canvas download is matched by user id, and an unreadable one is not zeroed', async () => {
  const download = zip({
    '005student_105_1_ticks.txt': 'tick\npromise',
    '004student_104_2_ticks.pdf': '%PDF-',
  });
  const { grade } = classroom({ 'c.zip': download, 'canvas.csv': CANVAS });
  expect((await grade('c.zip', ...FILL, '--format', 'canvas')).stdout).toBe(
    CANVAS.replace('s005,A,,', 's005,A,,5'),
  );
});

test('a roster links a private email to a Canvas login', async () => {
  const files = {
    't.csv': 'email,ticks\nfive@example.org,tick promise',
    'r.csv': 'login,email\ns005,five@example.org\ns004,',
  };
  const { stdout } = await classroom({ ...files, 'canvas.csv': CANVAS }).grade(
    't.csv',
    ...FILL,
    '--roster',
    'r.csv',
    '--format',
    'canvas',
  );
  expect(stdout).toBe(CANVAS.replace('s005,A,,', 's005,A,,5'));
});

test.each([
  [['--canvas', 'canvas.csv', '--out', 'r'], /"Essay \(7\)", "Quiz 1 \(8\)"/],
  [['--canvas', 'canvas.csv', '--assignment', 'Current Score', '--out', 'r'], /not an assignment/],
  [[...FILL, '--out', '.'], /canvas\.csv is one of this run's inputs/],
  [['--canvas', 't.csv', '--out', 'r'], /A Canvas export starts with/],
])('%j is refused with its cause', async (args, cause) => {
  const result = await classroom({ 't.csv': TABLE, 'canvas.csv': CANVAS }).grade('t.csv', ...args);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

test('a Moodle import holds only students whom Moodle will know', async () => {
  const { grade } = classroom({
    'm.zip': zip({
      'Student 001_11_assignsubmission_file/ticks.txt': 'tick\npromise',
      'Student 009_19_assignsubmission_file/ticks.txt': 'tick\npromise',
    }),
    'r.csv':
      'First name,Last name,Email address\nStudent,001,s001@example.edu\nStudent,002,s002@example.edu',
  });
  const { stdout, stderr } = await grade(
    'm.zip',
    '--roster',
    'r.csv',
    '--format',
    'moodle',
    '--assignment',
    'Quiz',
  );
  expect(stdout).toBe('Email address,Quiz\ns001@example.edu,1\n');
  expect(stderr).toMatch(/Student 009.*Moodle would not know/);
});

test('the class report and the JUnit file count what the class did', async () => {
  const { grade, text } = classroom({ 't.csv': `${TABLE}s004,1. promise 2. tick,` });
  await grade('t.csv', '--out', 'r');
  expect(text('r/report.html')).toMatch(
    /1 of 3 correct.*2 students.*<pre>promise\ntick<\/pre>.*2 of 2 correct/s,
  );
  expect(text('r/junit.xml')).toContain(
    '<testsuite name="s004" tests="2" failures="1" errors="0" skipped="1">',
  );
  expect(text('r/feedback/s002.txt')).toMatch(/ticks: wrong, 0.2 of 1.*line 1/s);
});

test("students' text stays text in every output", async () => {
  const hostile = '<script>alert(1)</script>]]>\x1b[2J\x9b31m';
  const ids = ['=1+1', '@SUM(A1)', '../../up', 'CON', 'a;=2', hostile];
  const table = `student,ticks\n${ids.map((id) => `"${id}","${hostile}"`).join('\n')}`;
  const { grade, text, rows, cwd } = classroom({ 't.csv': table });
  const { stdout, stderr } = await grade('t.csv', '--out', 'r');
  const feedback = readdirSync(join(cwd, 'r', 'feedback'));
  expect(feedback).toEqual(expect.arrayContaining(['_._.._up.txt', '_CON.txt']));
  const names = [
    'gradebook.csv',
    'moodle.csv',
    'report.html',
    'junit.xml',
    'results.json',
    ...feedback.map((name) => `feedback/${name}`),
  ];
  for (const output of [stdout, stderr, ...names.map((name) => text(`r/${name}`))]) {
    expect(output).not.toMatch(/[^\P{Cc}\n]/u);
  }
  expect(text('r/report.html') + text('r/junit.xml')).not.toMatch(/<script|\]\]>/);
  for (const name of ['r/gradebook.csv', 'r/moodle.csv']) {
    expect(rows(name).map(([id]) => id)).toEqual(expect.arrayContaining(["'=1+1", "'@SUM(A1)"]));
    expect(text(name)).toContain('"a;=2"');
  }
});

test('a match by name alone is pointed out', async () => {
  const table = 'email,name,ticks\nfive@example.org,Student 005,tick promise';
  const { stderr } = await classroom({ 't.csv': table, 'canvas.csv': CANVAS }).grade(
    't.csv',
    ...FILL,
    '--out',
    'r',
  );
  expect(stderr).toContain('Matched by name alone, so check them: five@example.org as s005.');
});
