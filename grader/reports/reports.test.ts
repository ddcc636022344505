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
/** The identity columns and Quiz 1, with these marks changed. */
const quiz = (changed) => {
  const marks = { s001: '', s002: '3.00', s003: 'EX', s004: '4.00', s005: '', ...changed };
  return `Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (8)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"001, Student",101,A1,s001@example.edu,A,${marks.s001}
"002, Student",102,A2,s002,A,${marks.s002}
"003, Student",103,A3,s003,A,${marks.s003}
"004, Student",104,A4,s004,A,${marks.s004}
"005, Student",105,A5,s005,A,${marks.s005}
`;
};
const FILL = ['--canvas', 'canvas.csv', '--assignment', 'quiz 1'];

test('Canvas gets the identity columns and the one assignment, to scale', async () => {
  const table = `${TABLE.replace('s002', 'S002@example.edu')}s009,tick promise,`;
  const { grade, text } = classroom({ 't.csv': table, 'canvas.csv': CANVAS });
  const { stderr } = await grade('t.csv', ...FILL, '--out', 'r');
  expect(text('r/canvas.csv')).toBe(quiz({ s001: 10, s002: 6 }));
  expect(stderr).toContain('left as they were: s004, s005');
  expect(stderr).toMatch(/s009.*not on the roster/);
  expect(text('canvas.csv')).toBe(CANVAS);
});

test('no-break spaces do not hide the points that scores are scaled to', async () => {
  const pasted = CANVAS.replace('Points Possible', 'Points\u00a0Possible');
  const { grade } = classroom({ 't.csv': TABLE, 'canvas.csv': pasted });
  expect((await grade('t.csv', ...FILL, '--format', 'canvas')).stdout).toContain('edu,A,10\n');
});

test('a Canvas download is matched by user id, and an unreadable one is not zeroed', async () => {
  const download = zip({
    '005student_105_1_ticks.txt': 'tick\npromise',
    '004student_104_2_ticks.pdf': '%PDF-',
  });
  const { grade } = classroom({ 'c.zip': download, 'canvas.csv': CANVAS });
  expect((await grade('c.zip', ...FILL, '--format', 'canvas')).stdout).toBe(quiz({ s005: 5 }));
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
  expect(stdout).toBe(quiz({ s005: 5 }));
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
    '--moodle-max',
    '100',
  );
  expect(stdout).toBe('Email address,Quiz\ns001@example.edu,50\n');
  expect(stderr).toMatch(/Student 009.*Moodle would not know/);
});

test('Moodle is given no number until its maximum is known', async () => {
  const { grade, cwd } = classroom();
  const asks = expect.stringContaining('--moodle-max');
  expect(await grade('t.csv', '--format', 'moodle')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: asks,
  });
  expect(await grade('t.csv', '--out', 'r')).toMatchObject({ status: 0, stderr: asks });
  expect(readdirSync(join(cwd, 'r'))).not.toContain('moodle.csv');
});

test('a student with an unmarked answer reaches no LMS until an override settles it', async () => {
  const { grade, run, rows } = classroom({
    't.csv': 'student,ticks,words\ns002,tick promise,a b a b\ns005,tick promise,',
    'canvas.csv': CANVAS,
    'o.csv': 'student,exercise,score,reason\ns002,words,1,Meant rightly',
  });
  await grade('t.csv', ...FILL, '--moodle-max', '100', '--out', 'r');
  const marks = () => [rows('r/canvas.csv')[4][5], Object.fromEntries(rows('r/moodle.csv')).s002];
  expect(marks()).toEqual(['3.00', undefined]);
  expect(
    rows('r/gradebook.csv')
      .find(([id]) => id === 's002')
      .slice(2),
  ).toEqual(['1', '', '1', '2', 'submitted', '1 unmarked']);
  await run('regrade', 'r/record.json', '--overrides', 'o.csv');
  expect(marks()).toEqual(['10', '100']);
});

test("a worksheet keeps the instructor's comments and locked grades, and honours its extensions", async () => {
  const late = '"Wednesday, 4 March 2026, 8:00 PM"';
  const { grade, rows } = classroom({
    'm/Ann Lee_1_assignsubmission_file/ticks.txt': '<b>x</b>',
    'm/Ann Lee_2_assignsubmission_file/ticks.txt': 'tick\npromise',
    'm/Bo Kim_3_assignsubmission_file/ticks.txt': 'tick\npromise',
    'w.csv': `Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 1,Ann Lee,Submitted for grading,,20.00,Yes,"Monday, 2 March 2026, 9:00 AM",-,See me. Marked by looplab before
Participant 2,Ann Lee,"Submitted for grading - Extension granted until: Friday, 6 March 2026, 5:00 PM",,20.00,Yes,${late},-,
Participant 3,Bo Kim,Submitted for grading,7.00,20.00,No,"Monday, 2 March 2026, 9:00 AM",-,
Total,,,7.00`,
  });
  await grade('m', '--answered', '--roster', 'w.csv', '--due', '2026-03-02', '--out', 'r');
  const [, ...filled] = rows('r/moodle.csv');
  expect(filled.map((row) => row[3])).toEqual(['0', '20', '7.00', '7.00']);
  expect(filled[0][8]).toMatch(
    /^See me\. <p>Marked by looplab<\/p><pre>[^<]*&#60;b&#62;x[^<]*<\/pre>$/,
  );
});

test('a worksheet in another language is filled in too', async () => {
  const { grade, rows } = classroom({
    'm/Teilnehmer_in_7_assignsubmission_file/ticks.txt': 'tick\npromise',
    'w.csv': `ID,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar
Teilnehmer/in7,Zur Bewertung abgegeben,,"50,00",Ja,"Mittwoch, 4. März 2026, 20:00",-,`,
  });
  await grade(
    'm',
    '--answered',
    '--roster',
    'w.csv',
    '--due',
    '2026-03-02',
    '--late-penalty',
    '10% per day',
    '--out',
    'r',
  );
  expect(rows('r/moodle.csv')[1][2]).toBe('40');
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
  const { stdout, stderr } = await grade('t.csv', '--out', 'r', '--moodle-max', '1');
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
  expect(stderr).toMatch(/Matched by name alone.*five@example.org \(Student 005\) as s005/);
});
