import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { read, xlsx, zip } from './testing/files.ts';

const ANSWERS = {
  s001: { ticks: 'a\nb', 'two-timers': 'c' },
  s002: { ticks: 'b, a', 'two-timers': '' },
};
const CLEAN = 'student,ticks,two-timers\ns001,"a\nb",c\ns002,"b, a",\n';
const ROWS = [
  ['student', 'ticks', 'two-timers'],
  ['s001', 'a\nb', 'c'],
  ['s002', 'b, a'],
];
const headed = (header) => CLEAN.replace(/.*/, header);

test.each(
  Object.entries({
    'commas.csv': CLEAN,
    'semicolons.csv': 'sep=;\r\nstudent;ticks;two-timers\r\ns001;"a\nb";c\r\ns002;b, a;\r\n',
    'tabs.tsv': 'student\tticks\ttwo-timers\ns001\t"a\nb"\tc\ns002\tb, a\t',
    'unicode.txt': Buffer.from(
      '\uFEFFstudent\tticks\ttwo-timers\r\ns001\t"a\nb"\tc\r\ns002\tb, a\t',
      'utf16le',
    ),
    'bom.csv': `\uFEFF${CLEAN}`,
    'titled.csv': `Quiz 1,,\nDate,2026-03-02\n\n${CLEAN},,\n\n`,
    'two-pages.csv': CLEAN.replace('s002', 'student,ticks,two-timers\ns002'),
    'case.csv': headed('STUDENT ID, Ticks ,Two Timers'),
    'titles.csv': headed('Name,1. Tick against promise,"Q2: Which timer\nwins?"'),
    'questions.csv': headed('who,What is printed? (ticks),Predict two-timers please'),
    'asked.csv': headed('What is your student ID?,ticks,two-timers'),
    'canvas-quiz.csv':
      'id,section,attempt,101: ticks,1.0,102: two-timers,1.0,n correct\ns001,A,1,"a\nb",0,c,0,0\ns002,A,1,"b, a",0,,0,0',
    'explained.csv':
      'student,Predict: ticks,Explain why: ticks,two-timers,Puntos - two-timers\ns001,"a\nb",so,c,1\ns002,"b, a",so,,0',
    'partner.csv':
      'Lab partner email,Student ID,ticks,two-timers\nx@example.edu,s001,"a\nb",c\ny@example.edu,s002,"b, a",',
    'branching.csv': 'student,ticks,ticks,two-timers\ns001,"a\nb",,c\ns002,,"b, a",',
    'zipped.csv.zip': zip({ 'Quiz.csv': CLEAN }),
    'excel.xlsx': xlsx({ Notes: [['Read me']], Answers: [['Quiz 1'], [], ...ROWS] }),
  }),
)('%s gives the same answers as a clean table', async (name, content) => {
  expect(await read({ [name]: content })).toMatchObject({ answers: ANSWERS, problems: [] });
});

test("Google's score columns are set aside, and said to be", async () => {
  const { submissions, notes, problems } = await read({
    'g.csv':
      '"Timestamp","Username","Total score","ticks","ticks [Score]","ticks [Feedback]"\n"2026/03/02 3:15:00 PM GMT+1","s001@example.edu","0.00 / 1","a","0.00 / 1",""',
  });
  expect(submissions).toMatchObject([
    { student: 's001@example.edu', time: { dayFirst: Date.parse('2026-03-02T14:15Z') } },
  ]);
  expect(submissions[0].answers.get('ticks')).toBe('a');
  expect(notes.join()).toContain('"ticks [Score]"');
  expect(problems).toEqual([]);
});

test.each([
  [['ID', 'Start time', 'Completion time', 'Email', 'Name']],
  [['ID', 'Startzeit', 'Fertigstellungszeit', 'E-Mail-Adresse', 'Name']],
])("Microsoft's row number and start time are not the student and the time: %j", async (header) => {
  const [start, end] = [new Date('2026-03-02T10:00Z'), new Date('2026-03-02T10:20Z')];
  const { submissions, causes } = await read({
    'm.xlsx': xlsx({
      Sheet1: [
        [...header, 'Tick against promise\n'],
        [1, start, end, 's001@example.edu', 'Student 001', 'a;b;'],
        [2, start, end, 's002@example.edu', 'Student 002', 'b;a;'],
        [3, start, end, 'anonymous', '', 'b;a;'],
      ],
    }),
  });
  expect(submissions.map(({ student }) => student)).toEqual([
    's001@example.edu',
    's002@example.edu',
  ]);
  expect(submissions[0].time.monthFirst).toBe(new Date(2026, 2, 2, 10, 20).getTime());
  expect(causes).toEqual([expect.stringContaining('names no student')]);
});

test('a name in two columns identifies a student who has no id', async () => {
  const table = 'Last name,First name,ticks\n001,Student,a\n002,Student,b';
  expect(await read({ 't.csv': table })).toMatchObject({
    answers: { 'Student 001': { ticks: 'a' }, 'Student 002': { ticks: 'b' } },
    problems: [],
  });
});

test('a column that matches nothing is a problem until it is named', async () => {
  const files = { 't.csv': 'student,ticks,Second question\ns001,a,b' };
  expect((await read(files)).causes).toEqual([
    expect.stringContaining('"Second question" matches no exercise'),
  ]);
  const named = await read(files, { columns: new Map([['second question', 'two-timers']]) });
  expect(named).toMatchObject({ answers: { s001: { 'two-timers': 'b' } }, problems: [] });
});

test.each([
  ['student,ticks,Ticks\ns001,a,b', /both look like answers to ticks/],
  ['first,second,ticks\nx,y,a', /--student-column/],
  [`Email,ticks\n${'t@example.edu,a\n'.repeat(4)}`, /make the class one student/],
  ['Room,ticks\nA1,a\nA1,b', /make the class one student/],
  ['Tutor,ticks\nx,a\ny,b', /--student-column/],
  ['student,other\ns001,a', /No column matches an exercise/],
  ['Timestamp,Q1,Q2\n2026-03-02 10:00,a,b', /No column matches an exercise/],
  ['student,ticks\ns001,a, b', /more cells than the header/],
  ['student,ticks\ns001,a\ns002,"b\ns003,c', /quote opened in row 3 is never closed/],
  ['student,ticks\ns001,"a\ns002,"b"\n', /quote is out of place near line 3/],
  ['Timestamp,student,ticks\nyesterday,s001,a', /"yesterday" cannot be read/],
  [Buffer.from('student,ticks\nJos\xe9,a', 'latin1'), /not valid UTF-8.*--encoding/],
  [`student,ticks\n${'s,a\n'.repeat(LIMITS.rows + 1)}`, /over 100000 rows/],
])('a damaged or doubtful table says why (%#)', async (content, cause) => {
  expect((await read({ 't.csv': content })).causes).toEqual([expect.stringMatching(cause)]);
});

test('an email that three names share is not used, and one that is chosen is refused', async () => {
  const files = {
    't.csv': 'Email,Name,ticks\nt@x.edu,Ann Lee,a\nt@x.edu,Bo Kim,b\nt@x.edu,Cy Cole,c',
  };
  const { answers, causes } = await read(files);
  expect(Object.keys(answers)).toEqual(['Ann Lee', 'Bo Kim', 'Cy Cole']);
  expect(causes).toEqual([expect.stringContaining('It was not used')]);
  expect((await read(files, { studentColumn: 'email' })).submissions).toEqual([]);
});

test('a Moodle quiz in another language has its blanks and unfinished attempts too', async () => {
  const { submissions, problems, quizMaximum } = await read(
    {
      't.csv': `Nachname,Vorname,E-Mail-Adresse,Status,Begonnen,Beendet,Dauer,"Bewertung/10,00",Antwort 1
Lee,Ann,a@example.edu,Beendet,2. März 2026  09:00,2. März 2026  09:10,10 Minuten,-,'- a
Lee,Ann,a@example.edu,In Bearbeitung,2. März 2026  09:20,-,-,-,-`,
    },
    { columns: new Map([['antwort 1', 'ticks']]) },
  );
  expect({ problems, quizMaximum }).toEqual({ problems: [], quizMaximum: 10 });
  expect(submissions).toMatchObject([
    { name: 'Ann Lee', unfinished: false, answers: new Map([['ticks', '- a']]) },
    { unfinished: true, answers: new Map([['ticks', '']]) },
  ]);
});

test('a header that says UTC outranks the zone of the assignment', async () => {
  const { submissions } = await read(
    { 't.csv': 'student,ticks,Submit Date (UTC)\ns001,a,2026-03-02 17:20' },
    { zone: 'Asia/Tokyo' },
  );
  expect(submissions[0].time.dayFirst).toBe(Date.parse('2026-03-02T17:20Z'));
});

test('a stray byte in one cell loses no row', async () => {
  const { answers } = await read({ 't.csv': 'student,ticks\ns001,a\0\ns002,b' });
  expect(Object.keys(answers)).toEqual(['s001', 's002']);
});

test('a workbook with one cell in its far corner is refused, not expanded', async () => {
  const far =
    '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>';
  const { causes } = await read({ 'far.xlsx': zip({ 'xl/worksheets/sheet1.xml': far }) });
  expect(causes).toEqual([expect.stringMatching(/limit/)]);
});
