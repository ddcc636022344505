import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/testing/run-cli.ts';
import { writeAnswerExport } from '../marking/answer-export.ts';
import { LIMITS } from './limits.ts';
import { read, zip } from './testing/files.ts';
import { Unpacker } from './unpacking.ts';

const AT = '2026-03-02T10:00:00Z';
const exported = (student, text) =>
  writeAnswerExport({ student, exportedAt: AT, answers: { ticks: { text, savedAt: AT } } });
const BOTH = { s001: { ticks: 'a' }, s002: { ticks: 'b' } };

test.each(
  Object.entries({
    folders: { 'c/s001/ticks.txt': 'a', 'c/s002/Ticks.TXT': '\uFEFFb', 'c/.DS_Store': '' },
    'doubled extensions': { 'c/s001/ticks.txt.txt': 'a', 'c/s002/ticks (1).txt': 'b' },
    'inner folders': { 'c/s001/answers/ticks.txt': 'a', 'c/s002/ticks.txt': 'b' },
    'a wrapped zip': {
      'c.zip': zip({ 'c/s001/ticks.txt': 'a', 'c/s002/ticks.txt': 'b', '__MACOSX/c/._s001': '' }),
    },
    'a Windows zip': { 'c.zip': zip({ 's001\\ticks.txt': 'a', 's002\\ticks.txt': 'b' }) },
    'a zip each': {
      'c/s001.zip': zip({ 'ticks.txt': 'a' }),
      'c/s002.zip': zip({ 'ticks.txt': 'b' }),
    },
    exports: { 'c/one.json': exported('s001', 'a'), 'c/s002.looplab.json': exported('', 'b') },
    'zipped exports': {
      'c.zip': zip({ 'c/1.json': exported('s001', 'a'), 'c/2.json': exported('s002', 'b') }),
    },
    'one text each': { 'c/s001.txt': '# ticks\na', 'c/s002.txt': 'Tick against promise:\r\nb' },
  }),
)('a class as %s gives each student their answer', async (_, files) => {
  const { answers, problems } = await read(files);
  expect({ answers, problems }).toEqual({ answers: BOTH, problems: [] });
});

test("a prediction's file may go on to other exercises", async () => {
  const { answers } = await read({
    'c/s001/ticks.txt': 'a\n# two-timers\nb',
    'c/s002/ticks.txt': '# x\na',
  });
  expect(answers).toEqual({ s001: { ticks: 'a', 'two-timers': 'b' }, s002: { ticks: '# x\na' } });
});

test("a student's own folder is named after them", async () => {
  const { answers } = await read({ 's001/ticks.txt': 'a', 's001/fix-it.ts': 'code' });
  expect(answers).toEqual({ s001: { ticks: 'a', 'fix-it': 'code' } });
});

test('a Canvas download is read by user id, whatever an export in it claims', async () => {
  const entry =
    '<body>\n<h1>Quiz: ticks</h1>\n<div style="width: 600px;"><p># ticks</p><ol><li>a &lt; b</li></ol></div></body>';
  const { answers, submissions, problems } = await read({
    'submissions.zip': zip({
      'student001_101_9001_ticks-1.txt': 'a',
      'student001_101_9002_fix-it.js': 'code',
      'student002_LATE_102_9003_my_answers.json': exported('s001', 'b'),
      'student003_103_text.html': entry,
      'anon_Xy12z_9004_work.zip': zip({ 'work/two-timers.txt': 'c' }),
    }),
  });
  expect(answers).toEqual({
    student001_101: { ticks: 'a', 'fix-it': 'code' },
    student002_102: { ticks: 'b' },
    student003_103: { ticks: ' 1. a < b' },
    anon_Xy12z: { 'two-timers': 'c' },
  });
  expect(submissions.filter(({ flaggedLate }) => flaggedLate)).toMatchObject([
    { ids: [{ value: '102' }] },
  ]);
  expect(problems).toEqual([]);
});

test("a text box's own headings part its answers", async () => {
  const entry = '<h2>ticks</h2><p>a</p><h3># two-timers</h3><p>b</p>';
  const { answers } = await read({ 'c/student001_101_text.html': entry });
  expect(answers).toEqual({ student001_101: { ticks: 'a', 'two-timers': 'b' } });
});

test('a Moodle download is read with its folders or without', async () => {
  const { answers, submissions } = await read({
    'm.zip': zip({
      'Student 001_11_assignsubmission_file_/ticks.txt': 'a',
      'Student 001_11_assignsubmission_onlinetext/onlinetext.html':
        '<body>two-timers:<br>c<br>d</body>',
      'Stüdent 002_12_assignsubmission_file_ticks.txt': 'b',
    }),
  });
  expect(answers).toEqual({
    'Student 001_11': { ticks: 'a', 'two-timers': 'c\nd' },
    'Stüdent 002_12': { ticks: 'b' },
  });
  expect(submissions.map(({ name }) => name).sort()).toEqual(['Student 001', 'Stüdent 002']);
});

test.each([
  ['ticks.docx', 'x', /\.docx file cannot be marked/],
  ['ticks.txt', '{\\rtf1 a}', /not plain text/],
  ['tikcs.txt', 'a', /Neither its name nor a heading/],
  ['ticks.txt', 'a'.repeat(LIMITS.answerBytes + 1), /over the limit of 256 KiB/],
  ['README.md', '# ticks\na', /no other holds an answer/],
  ['ticks.js', 'a\nb', /\.js file cannot be marked/],
  ['work.zip', 'not a zip', /damaged/],
  ['export.json', exported('s001', 'a').slice(0, 60), /not valid JSON/],
])(
  'an unreadable %s is a problem, and the rest of the class is read (%#)',
  async (name, content, cause) => {
    const { answers, problems } = await read({
      [`c/s001/${name}`]: content,
      'c/s002/ticks.txt': 'b',
    });
    expect(answers).toEqual({ s001: {}, s002: { ticks: 'b' } });
    expect(problems).toMatchObject([
      { student: 's001', file: expect.stringContaining(name), cause: expect.stringMatching(cause) },
    ]);
  },
);

test('a zip entry that leads outside is refused', async () => {
  const { answers, causes } = await read({
    'c.zip': zip({ 's001/ticks.txt': 'a', 's002/../s001/ticks.txt': 'b', '/s003/ticks.txt': 'c' }),
  });
  expect(answers).toEqual({ s001: { ticks: 'a' } });
  expect(causes).toEqual(Array(2).fill(expect.stringContaining('outside the zip')));
});

test('zips share one limit on what they unpack to', async () => {
  const bytes = zip({ 'ticks.txt': 'a'.repeat(10_000) });
  const unpacker = new Unpacker(15_000);
  const unpack = async () =>
    (await unpacker.open({ name: 'c.zip', path: 'c.zip', read: () => bytes }, 0)).files[0].read(
      10_000,
    );
  expect(await unpack()).toHaveLength(10_000);
  await expect(unpack()).rejects.toThrow(/Unpacked.*the limit/);
  expect(unpacker.overLimit).toBe(true);
});

test('an entry that cannot be unpacked spoils no other', async () => {
  const bytes = Buffer.from(zip({ 's001/ticks.txt': 'abc'.repeat(99), 's002/ticks.txt': 'b' }));
  const data = bytes.indexOf('s001/ticks.txt') + 's001/ticks.txt'.length;
  const { answers, submissions } = await read({ 'c.zip': bytes.fill(0xff, data, data + 4) });
  expect(answers).toEqual({ s001: {}, s002: { ticks: 'b' } });
  expect(submissions[0]).toMatchObject({
    unread: ['ticks'],
    troubles: [{ cause: expect.stringContaining('damaged') }],
  });
});

test('one student with very many files reaches their own limit, and not that of the class', async () => {
  const large = new Uint8Array(LIMITS.exportBytes).fill(32);
  const many = Array.from({ length: 4 }, (_, index) => [`s001/${index}.json`, large]);
  const { answers, causes } = await read({
    'c.zip': zip({ ...Object.fromEntries(many), 's001/ticks.txt': 'a', 's002/ticks.txt': 'b' }),
  });
  expect(answers).toEqual({ s001: {}, s002: { ticks: 'b' } });
  expect(causes.at(-1)).toContain("This student's files come to more than");
});

test("of two Canvas uploads the later counts, and a quiz's question can name the exercise", async () => {
  const { answers } = await read(
    {
      'c/leeann_1_20_ticks-0b8f6a52-3c1d-4e57-9a10-5d2f7c9e41aa.txt': 'new',
      'c/leeann_1_9_ticks (1)-7.txt': 'old',
      'c/kim_bo2_question_77_31_answer.txt': 'b',
    },
    { columns: new Map([['77', 'two-timers']]) },
  );
  expect(answers).toEqual({ leeann_1: { ticks: 'new' }, kimbo_2: { 'two-timers': 'b' } });
});

test.each([
  '<p>a</p><p>b</p><p>&nbsp;</p><p>b</p><p>a</p>',
  '<p>a</p><p>b<br></p><p><br></p><p>b</p><p>a</p>',
  '<p>a<br>b</p><p>b<br>a</p>',
])('a text box keeps the blank line between two orders, and adds no other: %s', async (html) => {
  const { answers } = await read({ 'c/one_1_text.html': `<p># ticks</p>${html}` });
  expect(answers.one_1.ticks.trim().replace(/ /g, '')).toBe('a\nb\n\nb\na');
});

test("a link to another student's folder is not followed", async () => {
  const files = { 'c/s001/ticks.txt': 'a', 'c/s002/two-timers.txt': 'b' };
  const root = scratchFolder(files);
  symlinkSync(join(root, 'c', 's001'), join(root, 'c', 's002', 'more'), 'junction');
  const { answers, causes } = await read(files, {}, root);
  expect(answers.s002).toEqual({ 'two-timers': 'b' });
  expect(causes).toEqual([expect.stringContaining('never followed')]);
});

test("one student's huge upload does not cost the class its download", async () => {
  const huge = new Uint8Array(LIMITS.exportBytes + 1);
  const { answers, problems } = await read({
    'c.zip': zip({ 'one_1_8_ticks.txt': huge, 'two_2_9_ticks.txt': 'b' }),
  });
  expect(answers).toEqual({ one_1: {}, two_2: { ticks: 'b' } });
  expect(problems).toMatchObject([{ student: 'one_1', cause: expect.stringContaining('limit') }]);
});

test("a student's folder cannot speak for other students, and one that seems to is a problem", async () => {
  const { answers, problems } = await read({
    'c/s001/ticks.txt': 'a',
    'c/s002/s001/ticks.txt': 'b',
    'c/s002/s002/ticks.txt': 'b',
  });
  expect(problems).toMatchObject([{ student: 's002', cause: expect.stringContaining('several') }]);
  expect(answers).toEqual(BOTH);
});

test('a date in the name of a table does not make it a Canvas upload', async () => {
  const { answers } = await read({ 'c/quiz_2026_03_02.csv': 'student,ticks\ns001,a\ns002,b' });
  expect(answers).toEqual(BOTH);
});

test('a zip of a class of one is not named after the class', async () => {
  const { answers } = await read({ 'c.zip': zip({ 'c/s001/ticks.txt': 'a' }) });
  expect(answers).toEqual({ s001: { ticks: 'a' } });
});
