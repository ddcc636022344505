/** Downloads as they really come, each with a way in which a class could get wrong marks. */
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { classroom, scores } from './testing/classroom.ts';

function withDownloads() {
  const room = classroom({});
  cpSync(fileURLToPath(new URL('fixtures/class', import.meta.url)), room.cwd, { recursive: true });
  const grade = (command) =>
    room.run(
      'grade',
      '--answered',
      ...command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', '')),
    );
  return { ...room, grade };
}

const QUIZ = '--column "Response 1=tick-vs-promise" --column "Response 2=top-level-race"';

test.each([
  [
    'mistyped-id.csv --canvas mistyped-id.canvas.csv',
    { s012: 1, s021: 0.2 },
    ['mistyped-id.csv, row 3'],
  ],
  [
    'mistyped-id.csv',
    { 's012@example.edu': 1, 's021@example.edu': 0.2 },
    ['mistyped-id.csv, row 2', 'mistyped-id.csv, row 3'],
  ],
  [
    'other-domain.csv --roster other-domain.roster.csv',
    { alee: 1, alee2: 0.2 },
    ['other-domain.csv, row 3'],
  ],
  ['tutor-email.csv', { 'Ann Lee': 1, 'Bo Kim': 0.2 }, []],
  [
    'same-typed-id',
    { 'Alex (alex-1.looplab.json)': 1, 'alex (alex-2.looplab.json)': 0 },
    ['alex-1.looplab.json', 'alex-2.looplab.json'],
  ],
  ['code-page-1251.csv --encoding windows-1251', { первый: 1, второй: 0.2 }, []],
  ['explain-column.csv', { 'alee@example.edu': 1 }, []],
  ['google-quiz-spanish.csv', { 'aames@example.edu': 1 }, []],
  [
    `moodle-quiz-responses.csv ${QUIZ}`,
    { 'aames@example.edu': 2, 'bbirch@example.edu': 2, 'ccole@example.edu': 1 },
    [],
  ],
  ['canvas-eighth-upload.zip', { amesada_7001: 2 }, []],
  ['canvas-text-blank-line.zip', { birchbo_7002: 2 }, []],
  ['canvas-quiz-half-point.csv', { 7001: 2 }, []],
  [
    'right-answers.csv --allow-partial-box',
    { 'with-reason': 1, 'russian-or': 1, 'chinese-or': 1, 'plain-code': 1, 'fenced-code': 1 },
    [],
  ],
])('%s gives each student their own mark', async (command, marks, problems) => {
  const result = await withDownloads().grade(`${command} --json`);
  expect(scores(result)).toEqual(marks);
  expect(result.json().problems.map(({ file }) => file.split(/[\\/]/).at(-1))).toEqual(problems);
});

test.each([
  ['mistyped-id.csv --roster mistyped-id.canvas.csv', ['10', '2'], /row 3.*A012/],
  ['mistyped-id-with-name.csv --canvas canvas.csv', ['10', '', '', '', '', ''], /row 3.*bkim/],
  ['names.csv --canvas canvas.csv', ['', '', '10', '10', '', ''], /row 4 \(Li Wei\)/],
  [
    'canvas-quiz-uploads.zip --canvas canvas-gradebook.csv --assignment "Quiz 1"',
    ['10', '', ''],
    /^$/,
  ],
])('%s fills in only the right rows of Canvas', async (command, marks, problems) => {
  const { stdout, stderr } = await withDownloads().grade(`${command} --format canvas`);
  expect(
    parse(stdout)
      .slice(2)
      .map((row) => row.slice(5).join()),
  ).toEqual(marks);
  expect(stderr.split('Problems:')[1] ?? '').toMatch(problems);
});

test.each([
  ['code-page-1251.csv', /not valid UTF-8 text\. Save it as UTF-8/],
  ['code-page-1251.csv --encoding klingon', /no encoding "klingon"/],
  ['forms-names-only.csv --format moodle', /Give a --roster/],
])('%s is refused with its cause', async (command, cause) => {
  expect(await withDownloads().grade(command)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test('an East Asian encoding can be named for one file, beside a roster in UTF-8', async () => {
  const wangWei = Buffer.from([0xcd, 0xf5, 0xce, 0xb0]);
  const table = Buffer.concat([Buffer.from('Name,ticks\n'), wangWei, Buffer.from(',tick promise')]);
  const { grade } = classroom({ 't.csv': table, 'r.csv': 'id,name\nw1,王伟' });
  expect(
    scores(await grade('t.csv', '--roster', 'r.csv', '--encoding', 't.csv=gbk', '--json')),
  ).toEqual({ w1: 1 });
});

test('a second appeal leaves the first standing', async () => {
  const { grade, run } = withDownloads();
  await grade('appeals.csv --out r');
  await run('regrade', 'r/record.json', '--overrides', 'appeal-1.csv', '--out', 'r');
  const second = await run(
    'regrade',
    'r/record.json',
    '--overrides',
    'appeal-2.csv',
    '--out',
    'r',
    '--json',
  );
  expect(scores(second)).toEqual({ ann: 1, bob: 1 });
});

test('another week in the same folder loses nothing, and mixes nothing', async () => {
  const { grade, text, cwd } = withDownloads();
  await grade('week1.csv --out r');
  const [record, feedback] = [text('r/record.json'), text('r/feedback/bob.txt')];
  const [, earlier] = /now in (\S+)\./.exec((await grade('week2.csv --out r')).stderr);
  expect(readdirSync(join(cwd, 'r', 'feedback'))).toEqual(['ann.txt']);
  expect([text(`${earlier}/record.json`), text(`${earlier}/feedback/bob.txt`)]).toEqual([
    record,
    feedback,
  ]);
});

test("one student's extra answer is a problem, and costs the others nothing", async () => {
  const { students, problems } = (await withDownloads().grade('answered-extra --json')).json();
  expect(students[0]).toMatchObject({ id: 'ann', score: 1, maxScore: 1 });
  expect(problems).toMatchObject([
    { cause: expect.stringContaining('--only tick-vs-promise,top-level-race') },
  ]);
});

test('every report says that an answer was revealed first', async () => {
  const { grade, run, text } = withDownloads();
  const { stdout } = await grade('revealed --out r');
  const files = ['gradebook.csv', 'report.html', 'results.json', 'junit.xml', 'feedback/ann.txt'];
  const others = [
    await run('appeal', 'r/record.json', 'ann'),
    await grade('revealed --format markdown'),
  ];
  for (const report of [
    stdout,
    ...files.map((name) => text(`r/${name}`)),
    ...others.map((one) => one.stdout),
  ]) {
    expect(report).toMatch(/revealed (first|before|on the site)/);
  }
});

test('dressed and misspelt predictions score in full, and a mended spelling is noted', async () => {
  const result = await withDownloads().grade('right-predictions.csv --json');
  expect(Object.values(scores(result))).toEqual([1, 1, 1, 1, 1, 1]);
  expect(result.json().notes.filter((note) => /spelling/.test(note))).toHaveLength(2);
});

test("Moodle's worksheet gives the time and the maximum", async () => {
  const { grade } = withDownloads();
  const command = 'moodle-late.zip --roster moodle-late.worksheet.csv';
  const late = await grade(`${command} --due "2026-03-02 17:00" --json`);
  expect(late.json()).toMatchObject({
    students: [{ status: 'late' }],
    late: [{ time: 'Wednesday, 4 March 2026, 8:00 PM' }],
  });
  expect(
    parse((await grade(`${command} --format moodle`)).stdout, { columns: true }),
  ).toMatchObject([{ Grade: '100' }]);
});

test('an anonymous worksheet comes back filled in', async () => {
  const { stdout } = await withDownloads().grade(
    'moodle-assignment-blind.zip --roster moodle-worksheet-blind.csv --format moodle',
  );
  const filled = {
    Grade: '100',
    'Last modified (grade)': '-',
    'Feedback comments': expect.stringContaining('correct'),
  };
  expect(parse(stdout, { columns: true })).toMatchObject([
    { Identifier: 'Participant 501', ...filled },
    { Identifier: 'Participant 502', ...filled },
  ]);
});

test("a damaged entry is unmarked, and is that student's problem", async () => {
  expect((await withDownloads().grade('crc.zip --json')).json()).toMatchObject({
    students: [
      { id: 'ann', answers: [{ verdict: 'unmarked', score: 0 }] },
      { id: 'bob', score: 1 },
    ],
    problems: [{ student: 'ann', cause: expect.stringContaining('damaged') }],
  });
});

const ROSTER = 'id,login,name\nA1,alee,Ann Lee\nA2,amy,Amy Lee\nA3,thuy,Lê Thủy';
const [RIGHT, WRONG] = ['tick promise', 'promise tick'];

test.each([
  [
    "a partner's email",
    `Timestamp,Email of who you worked with,Name,ticks\n2026-03-02 9:00,amy@x.edu,Ann Lee,${RIGHT}`,
    { alee: 1, amy: 0 },
    0,
  ],
  [
    'one mailbox at two domains',
    `Email,ticks\nalee@x.edu,${RIGHT}\nalee@x.org,${WRONG}`,
    { alee: 0, 'alee@x.org': 0.2 },
    2,
  ],
  [
    'a long name for the name',
    `ID,Name (as your instructor knows you),ticks\nA1,Ann Lee,${RIGHT}\nA1,Amy Lee,${WRONG}`,
    { alee: 1, amy: 0 },
    1,
  ],
  [
    'a long name for the email',
    `ID,Email you use for this course,ticks\nA1,alee@x.edu,${RIGHT}\nA1,amy@x.edu,${WRONG}`,
    { alee: 1, amy: 0 },
    1,
  ],
  [
    'an email column that is not understood',
    `ID,Where we can reach you,ticks\nA1,a@x.edu,${RIGHT}\nA1,b@x.edu,${WRONG}`,
    { amy: 0 },
    1,
  ],
  [
    'a namesake who is not on the roster',
    `ID,Name,ticks\nA8,Ann Lee,${RIGHT}`,
    { alee: 0, A8: 1 },
    1,
  ],
  ["a stranger's mailbox", `Email,Name,ticks\nalee@x.org,Alan Lee,${RIGHT}`, { alee: 0 }, 1],
  [
    'small talk',
    `ID,ticks,Any comments?,I confirm this is my own work\nA1,${RIGHT},No,Yes`,
    { alee: 1 },
    0,
  ],
  [
    'a name column that is not understood',
    `ID,Who are you?,ticks\nA1,Ann Lee,${RIGHT}\nA1,Amy Lee,${WRONG}`,
    { amy: 0 },
    2,
  ],
  [
    'a name with its section',
    `ID,Name and section,ticks\nA1,Ann Lee 2,${RIGHT}\nA1,Amy Lee 2,${WRONG}`,
    { alee: 1, amy: 0 },
    1,
  ],
  [
    'other accents',
    `Name,ticks\nLê Thủy,${RIGHT}\nLê Thúy,${WRONG}`,
    { thuy: 1, 'Lê Thúy': 0.2 },
    1,
  ],
  [
    'initials that fit an absentee',
    `ID,Name,ticks\nA1,A. Lee,${WRONG}\nA1,Ann Lee,${RIGHT}`,
    { alee: 1 },
    1,
  ],
  [
    'ids that Excel rounded',
    `ID,ticks\n2.02601E+11,${RIGHT}\n2.02601E+11,${WRONG}`,
    { '2.02601E+11 (row 2)': 1 },
    4,
  ],
  [
    'a Turkish form',
    `Zaman damgası,Kullanıcı adı,ticks\n2026/03/02 1:00:00 ÖS GMT+3,alee@x.edu,${RIGHT}\n2026/03/02 11:00:00 ÖÖ GMT+3,alee@x.edu,${WRONG}\n2026/03/02 9:00:00 ÖÖ GMT+3,amy@x.edu,`,
    { alee: 1 },
    0,
  ],
  [
    'a Finnish Moodle quiz',
    `Sukunimi,Etunimi,Sähköpostiosoite,Tila,Aloitettiin,Suoritettu,Kesto,"Arvosana/10,00",ticks
Lee,Ann,alee@x.edu,Palautettu,2. maaliskuuta 2026  09.00,2. maaliskuuta 2026  09.10,10 min,-,${RIGHT}
Lee,Ann,alee@x.edu,Meneillään,2. maaliskuuta 2026  09.20,-,-,-,${WRONG}
Lee,Amy,amy@x.edu,-,-,-,-,-,-`,
    { alee: 1 },
    0,
  ],
])(
  'with %s, nobody is given a mark in silence that is not theirs',
  async (_, table, marks, problems) => {
    const result = await classroom({ 't.csv': table, 'r.csv': ROSTER }).grade(
      't.csv',
      '--roster',
      'r.csv',
      '--json',
    );
    expect(scores(result)).toMatchObject(marks);
    expect(result.json().problems).toHaveLength(problems);
  },
);

test("a Moodle team's work is every member's, and a worksheet that does not fit is pointed out", async () => {
  const row = (number, team) =>
    `Participant ${number},Student ${number},${team},,10,"2 March 2026, 9:00 AM"`;
  const worksheet = (...rows) =>
    ['Identifier,Full name,Group,Grade,Maximum grade,Last modified (submission)', ...rows].join(
      '\n',
    );
  const { grade } = classroom({
    'm/Team A_7_assignsubmission_file/ticks.txt': RIGHT,
    'm/Team B_8_assignsubmission_file/ticks.txt': WRONG,
    'w.csv': worksheet(row(1, 'Team A'), row(2, 'Team A'), row(7, 'Team B'), row(9, 'Team C')),
    'other.csv': worksheet(row(1, '')),
  });
  const result = await grade('m', '--roster', 'w.csv', '--json');
  expect(Object.values(scores(result))).toEqual([1, 1, 0.2, 0]);
  expect(result.json().problems).toMatchObject([{ student: 'Participant 9' }]);
  expect((await grade('m', '--roster', 'other.csv')).stderr).toContain(
    'belongs to another assignment',
  );
});

test('a misnamed file or a web address keeps a zero out of the LMS', async () => {
  const { grade } = classroom({
    'c/a_1_9_ticks.txt': RIGHT,
    'c/a_1_10_wrods.txt': 'a',
    'c/b_2_link.html': '<p>Redirecting</p>',
    'c/c_3_11_ticks.txt': RIGHT,
    'canvas.csv': 'Student,ID,Section,Quiz (9)\nA,1,S,\nB,2,S,\nC,3,S,',
  });
  const { stdout } = await grade('c', '--canvas', 'canvas.csv', '--format', 'canvas');
  expect(
    parse(stdout)
      .slice(1)
      .map((row) => row[3]),
  ).toEqual(['', '', '1']);
});

test('two sections named apart keep their namesakes apart, and a folder of resubmissions does not', async () => {
  const names = ['a/alex', 'a/bo', 'b/alex', 'b/cy', 'again/alex', 'again/bo'];
  const { grade } = classroom(
    Object.fromEntries(names.map((name) => [`${name}/ticks.txt`, RIGHT])),
  );
  expect((await grade('a', 'b', '--json')).json().students).toHaveLength(4);
  expect((await grade('a', 'again', '--json')).json().students).toHaveLength(2);
});
