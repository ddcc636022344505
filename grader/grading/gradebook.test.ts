import { expect, test, vi } from 'vitest';
import { protectionsOf } from '../box/protections.ts';
import { markClass } from './gradebook.ts';
import { markWithBox } from './mark-with-box.ts';
import { classroom, scores } from './testing/classroom.ts';

const gradingOf = (texts, points) => ({
  assignment: {},
  students: texts.map((text, id) => ({ id, enrolled: true, attempts: [{ answers: [text] }] })),
  exercises: [{ id: 'fix-it', kind: 'fix', points, basis: { task: {} } }],
  ...{ overrides: [], problems: [], notes: [] },
});

test('identical code is run once, and different code side by side', async () => {
  const markTask = vi.fn(async (_, text) => ({ verdict: 'correct', score: Number(text === 'a') }));
  const marking = markClass(gradingOf(['a', 'b', 'a'], 2), markTask);
  expect(markTask.mock.calls.map(([, text]) => text)).toEqual(['a', 'b']);
  expect((await marking).students.map(({ score }) => score)).toEqual([2, 0, 2]);
});

test('every new exercise verifies, and grade marks each kind', async () => {
  const { run, text } = classroom({});
  for (const kind of ['predict', 'schedule', 'fix', 'build'])
    await run('new', kind, '--kind', kind);
  await run('record', 'exercises');
  expect((await run('verify', '--exercises', 'exercises', '--json')).json().failures).toEqual([]);
  expect((await run('new', 'fix')).stderr).toContain('already exists');

  const source = classroom({
    'c/s001/predict.txt': 'main\ntick\ntimeout',
    'c/s001/schedule.json': text('exercises/schedule/solution.json'),
    'c/s001/fix.js': text('exercises/fix/solution.js'),
    'c/s001/build.ts': text('exercises/build/solution.js'),
    'c/s002/fix.js': text('exercises/fix/starter.js'),
  });
  const result = await run(
    'grade',
    `${source.cwd}/c`,
    '--exercises',
    'exercises',
    '--allow-partial-box',
    '--json',
    '--out',
    'r',
  );
  expect(scores(result)).toEqual({ s001: 4, s002: 0 });
  expect(result.stderr).toContain("Protections around students' code");
  expect((await run('appeal', 'r/record.json', 's002', 'fix')).stdout).toContain(
    'failed  the values come back in order',
  );
});

test('code is run under partial protection only with the flag', async () => {
  const mark = vi.fn(async () => ({ verdict: 'correct', score: 1 }));
  const protections = protectionsOf({ bubblewrap: false, prlimit: true });
  vi.doMock('../box/marker.ts', () => ({ openMarker: async () => ({ protections, mark }) }));
  const grading = gradingOf(['code'], 1);
  await expect(markWithBox(grading, false, () => {})).rejects.toThrow('--allow-partial-box');
  expect(mark).not.toHaveBeenCalled();
  expect((await markWithBox(grading, true, () => {})).students[0].score).toBe(1);
});
