import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { classroom, scores } from './testing/classroom.ts';

const HEAD = 'student,exercise,score,reason\n';
const FIRST = 'student,ticks\nann,"promise\ntick"\nbob,promise tick\n';
const FILES = {
  'first.csv': FIRST,
  'fresh.csv': `${FIRST}cy,tick promise\n`.replaceAll('\n', '\r\n'),
  'ann.csv': `${HEAD}ann,ticks,1,First appeal`,
  'bob.csv': `${HEAD}bob,ticks,0.5,Second appeal`,
};

test.each([[['--out', 'r']], [['--record', 'q.json']], [[]]])(
  'with %j, overrides add up through regradings and a fresh download',
  async (place) => {
    const { grade, run } = classroom(FILES);
    const [, record] = /regrading is (\S+)\./.exec(
      (await grade('first.csv', '--answered', ...place)).stderr,
    );
    await run('regrade', record, '--overrides', 'ann.csv');
    expect(scores(await run('regrade', record, '--overrides', 'bob.csv', '--json'))).toEqual({
      ann: 1,
      bob: 0.5,
    });
    const fresh = await grade('fresh.csv', '--answered', ...place, '--json');
    expect(scores(fresh)).toEqual({ ann: 1, bob: 0.5, cy: 1 });
    expect(fresh.stderr).toMatch(/Kept from .*2 overrides/);
  },
);

test('the first command, run again, does not undo a later appeal, and "remove" does', async () => {
  const { grade, run } = classroom({
    ...FILES,
    'later.csv': `${HEAD}ann,ticks,0.7,Second look`,
    'undo.csv': `${HEAD}ann,ticks,remove,Mistake`,
  });
  const first = () => grade('first.csv', '--overrides', 'ann.csv', '--out', 'r', '--json');
  await first();
  await run('regrade', 'r/record.json', '--overrides', 'later.csv');
  expect(scores(await first()).ann).toBe(0.7);
  await run('regrade', 'r/record.json', '--overrides', 'undo.csv');
  expect(scores(await first()).ann).toBe(0.2);
});

test('an override is not put on an answer that the instructor has not seen', async () => {
  const { grade } = classroom({ ...FILES, 'again.csv': `${FIRST}bob,tick promise` });
  await grade('first.csv', '--overrides', 'bob.csv', '--out', 'r');
  const result = await grade('again.csv', '--out', 'r', '--json');
  expect(scores(result).bob).toBe(1);
  expect(result.json().problems).toMatchObject([
    { student: 'bob', cause: expect.stringContaining('Second appeal') },
  ]);
});

test('overrides wait out another assignment in the folder, and follow a student onto a roster', async () => {
  const { grade } = classroom({ ...FILES, 'r.csv': 'email\nann@example.edu\nbob@example.edu' });
  const graded = async (title, ...more) =>
    scores(await grade('first.csv', '--assignment', title, '--out', 'r', '--json', ...more));
  await graded('Quiz 1', '--overrides', 'ann.csv');
  expect((await graded('Retake')).ann).toBe(0.2);
  expect((await graded('Quiz 1', '--roster', 'r.csv'))['ann@example.edu']).toBe(1);
});

test('a damaged earlier record is a problem, and the one before it still gives its overrides', async () => {
  const { grade, cwd } = classroom(FILES);
  await grade('first.csv', '--overrides', 'ann.csv', '--out', 'r');
  await grade('first.csv', '--out', 'r');
  writeFileSync(join(cwd, 'r', 'record.json'), '{');
  const result = await grade('fresh.csv', '--out', 'r', '--json');
  expect(scores(result).ann).toBe(1);
  expect(result.json().problems).toMatchObject([{ file: join('r', 'record.json') }]);
});

test('a match gives the work to its owner, in this record and in a fresh download', async () => {
  const { grade, run } = classroom({
    't.csv': 'Student ID,Name,ticks\nA1,Ann Lee,promise tick\nA1,Bo Kim,tick promise',
    'r.csv': 'id,name\nA1,Ann Lee\nA2,Bo Kim',
  });
  const graded = () => grade('t.csv', '--roster', 'r.csv', '--out', 'r', '--json');
  expect((await graded()).json().students.map(({ id, status }) => `${id} ${status}`)).toEqual([
    'A1 submitted',
    'A1 (Bo Kim) submitted',
    'A2 disputed',
  ]);
  for (const result of [
    await run('regrade', 'r/record.json', '--match', 'A1 (Bo Kim)=A2', '--json'),
    await graded(),
  ]) {
    expect(scores(result)).toEqual({ A1: 0.2, A2: 1 });
    expect(result.json().problems).toEqual([]);
  }
});

test('where the best attempt counts, a lowered score stays on the answer that was judged', async () => {
  const { grade, run } = classroom({
    ...FILES,
    't.csv': `${FIRST}bob,tick promise`,
    'low.csv': `${HEAD}bob,ticks,0,Copied`,
  });
  await grade('t.csv', '--attempt', 'best', '--out', 'r');
  await run('regrade', 'r/record.json', '--overrides', 'low.csv');
  const later = await run('regrade', 'r/record.json', '--overrides', 'ann.csv', '--json');
  expect([scores(later), later.json().problems]).toEqual([{ ann: 1, bob: 0 }, []]);
});

test('a regrading to one file, or of an earlier record, loses no appeal and rewrites no archive', async () => {
  const { grade, run, text, cwd } = classroom(FILES);
  await grade('first.csv', '--out', 'r');
  const { stderr } = await run(
    'regrade',
    'r/record.json',
    '--overrides',
    'ann.csv',
    '--out',
    'g.csv',
  );
  expect(text('r/gradebook.csv')).toBe(text('g.csv'));
  const earlier = join(/now in (\S+)\./.exec(stderr)[1], 'record.json');
  const archived = text(earlier);
  expect((await run('appeal', earlier, 'ann')).stdout).toContain('First appeal');
  expect((await run('regrade', earlier, '--overrides', 'bob.csv')).stderr).toContain(
    'does not have these changes',
  );
  expect(text(earlier)).toBe(archived);
  expect(readdirSync(join(cwd, 'r', 'earlier'))).toHaveLength(1);
});

test('a run with no title neither hides an assignment nor joins it to the next', async () => {
  const { grade } = classroom(FILES);
  const graded = (...more) => grade('first.csv', '--out', 'r', '--json', ...more);
  await graded('--assignment', 'Quiz 1', '--overrides', 'ann.csv');
  await graded();
  const other = await graded('--assignment', 'Quiz 2');
  expect([scores(other).ann, other.stderr]).toEqual([
    0.2,
    expect.stringContaining('another assignment ("Quiz 1")'),
  ]);
  await graded();
  expect(scores(await graded('--assignment', 'Quiz 1 (4102)')).ann).toBe(1);
});

test("extensions given to grade add up, and the instructor's own assignment.yaml stays", async () => {
  const own = 'version: 1 # mine\n';
  const { grade, text } = classroom({
    'r/assignment.yaml': own,
    't.csv': 'time,student,ticks\n2026-03-03 9:00,a,tick promise\n2026-03-03 9:00,b,tick promise',
  });
  const extend = (who) =>
    grade(
      't.csv',
      '--due',
      '2026-03-02 5pm',
      '--zone',
      'UTC+2',
      '--extend',
      `${who}=2026-03-04`,
      '--out',
      'r',
      '--json',
    );
  expect(scores(await extend('a'))).toEqual({ a: 1, b: 0 });
  expect(scores(await extend('b'))).toEqual({ a: 1, b: 1 });
  expect(text('r/assignment.yaml')).toBe(own);
});

test('a new folder starts afresh, and says where the overrides are', async () => {
  const { grade } = classroom(FILES);
  await grade('first.csv', '--overrides', 'ann.csv');
  const result = await grade('first.csv', '--out', 'r', '--json');
  expect([scores(result).ann, result.stderr]).toEqual([
    0.2,
    expect.stringMatching(/\.looplab\S+ has overrides/),
  ]);
});

test('two sections that were graded apart keep their overrides when graded together', async () => {
  const { grade } = classroom({
    ...FILES,
    'other.csv': 'student,ticks\ncy,x\ndi,x',
    'cy.csv': `${HEAD}cy,ticks,1,Third appeal`,
  });
  await grade('first.csv', '--overrides', 'ann.csv', '--out', 'r');
  await grade('other.csv', '--overrides', 'cy.csv', '--out', 'r');
  expect(scores(await grade('first.csv', 'other.csv', '--out', 'r', '--json'))).toEqual({
    ann: 1,
    bob: 0.2,
    cy: 1,
    di: 0,
  });
});

test('a newer Canvas export is filled in for a student whose name has changed', async () => {
  const canvas = (name) => `Student,ID,SIS Login ID,Section,Quiz (9)\n"${name}",1,ann,S,`;
  const { grade, run, rows } = classroom({
    ...FILES,
    'a.csv': canvas('Lee, Ann'),
    'b.csv': canvas('Park, Ann'),
    'r.csv': 'login,section\nann,Lecture\nann,Lab',
  });
  await grade('first.csv', '--roster', 'r.csv', '--canvas', 'a.csv', '--out', 'r');
  await run('regrade', 'r/record.json', '--canvas', 'b.csv');
  expect(rows('r/canvas.csv')[1]).toEqual(['Park, Ann', '1', 'ann', 'S', '0.2']);
});
