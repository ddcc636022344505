import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { runCli, scratchFolder } from '../cli/testing/run-cli.ts';
import { evidencePathOf, readEvidence } from '../evidence/evidence-file.ts';
import { readShard } from '../evidence/evidence-shard.ts';
import { markPrediction } from '../marking/prediction/mark-prediction.ts';
import { loadBuiltInExercises, loadCourse } from './course.ts';
import { programHash, readProgram } from './program-file.ts';

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const exercise = (yaml: string) => ({ 'one/exercise.yaml': yaml, 'one/program.cjs': '' });

test('an exercise, its evidence and a shard of version 1 still open, and mark the same', () => {
  const [race] = loadCourse(fixture('course-v1')).exercises;
  expect(race).toMatchObject({
    id: 'race',
    kind: 'predict',
    node: 24,
    points: 2,
    tier: 'race',
    decoys: ['never'],
  });
  expect(race.prompt).toMatch(/If several orders are possible, give at least two\.$/);
  const beside = readEvidence(evidencePathOf(race.programPath), race.program).evidence;
  for (const evidence of [
    beside,
    readShard(fixture('evidence-shard-v1.json')).programs[0].evidence,
    readShard(fixture('evidence-shard-v2.json')).programs[0].evidence,
  ]) {
    expect(markPrediction('timeout\nimmediate', evidence, { major: 24 }).verdict).toBe('possible');
  }
});

test('bare programs are predictions named after their files, in natural order', async () => {
  const cwd = scratchFolder({
    'q10.js': '',
    'q2.MJS': '',
    'q1.ts': '',
    'notes.txt': '',
    'types.d.ts': '',
    '._q1.js': '',
  });
  const { exercises } = (await runCli(['list', '--exercises', '.', '--json'], { cwd })).json();
  expect(exercises).toMatchObject(
    ['q1', 'q2', 'q10'].map((id) => ({ id, kind: 'predict', title: id })),
  );
});

test('a manifest may be saved as Exercise.yml, with a byte-order mark and CRLF', () => {
  const files = { 'one/Exercise.yml': '\ufeffversion: 1\r\ntitle: 42\r\n', 'one/Program.CJS': '' };
  expect(loadCourse(scratchFolder(files)).exercises).toMatchObject([{ id: 'one', title: '42' }]);
});

test('quoted numbers, capitals and blank fields in a manifest mean what they say', () => {
  const yaml =
    'version: "1"\nkind: Predict\ntitle: x\nlesson: 3\npoints: "2.5"\nnode: "22"\nhints:';
  expect(loadCourse(scratchFolder(exercise(yaml))).exercises).toMatchObject([
    { kind: 'predict', lesson: '3', points: 2.5, node: 22, hints: [] },
  ]);
});

test.each([
  [{ 'a.js': '', 'A.mjs': '' }, /both have the id "a"/],
  [{ 'notes.txt': '' }, /has no exercises/],
  [exercise('version: 2\nsomething: new'), /version 2.*Upgrade looplab/],
  [exercise('version: 1'), /title: is missing/],
  [exercise('version: 1\ntitle:'), /title: is missing/],
  [exercise(''), /needs lines such as/],
  [exercise('version: 1\ntitle: x\npoints: many'), /points: .*expected number/],
  [exercise('version: 1\ntitle: x\nhint: y'), /exercise\.yaml.*\n.*"hint"/],
  [exercise('version: 1\ntitle: [x'), /not valid YAML/],
  [{ 'one/exercise.yaml': 'version: 1\ntitle: x' }, /needs exactly one of program\.cjs/],
])('a bad course is refused with its cause: %#', (files, message) => {
  expect(() => loadCourse(scratchFolder(files))).toThrow(message);
});

test('the nearest package.json decides the kind of a .js file, even when it names none', () => {
  const folder = scratchFolder({
    'package.json': '{"type":"module"}',
    'a/x.js': '',
    'a/x.cjs': '',
    'b/package.json': '{}',
    'b/x.js': '',
  });
  const types = ['a/x.js', 'a/x.cjs', 'b/x.js'].map(
    (name) => readProgram(join(folder, name)).packageType,
  );
  expect(types).toEqual(['module', undefined, undefined]);
});

test("a program's hash ignores its name and line ends, but not its module kind", () => {
  const hash = programHash({ filename: 'a.cjs', source: 'a\nb' });
  expect(programHash({ filename: 'b.cjs', source: 'a\r\nb' })).toBe(hash);
  expect(programHash({ filename: 'a.mjs', source: 'a\nb' })).not.toBe(hash);
});

test('evidence for a changed program is stale, and a newer format is refused', () => {
  const path = fixture('course-v1/race/program.cjs');
  const program = readProgram(path);
  expect(readEvidence(evidencePathOf(path), { ...program, source: `${program.source};` })).toEqual({
    state: 'stale',
  });
  const newer = readFileSync(evidencePathOf(path), 'utf8').replace('"version": 1', '"version": 99');
  expect(() => readEvidence(join(scratchFolder({ 'e.json': newer }), 'e.json'), program)).toThrow(
    'Upgrade looplab',
  );
});

test('every exercise that cannot be read is named at once', () => {
  const course = scratchFolder({ 'a/exercise.yaml': 'title: [', 'b/exercise.yaml': 'version: 1' });
  expect(() => loadCourse(course)).toThrow(/a.exercise\.yaml.*\n.*b.exercise\.yaml/s);
});

test('a few of our exercises are read alone, in order, but only by their exact ids', () => {
  const ids = ['one-of-each', 'build-ticks', 'tick-vs-promise'];
  const whole = loadCourse();
  const exercises = whole.exercises.filter(({ id }) => ids.includes(id));
  expect(loadBuiltInExercises(ids)).toEqual({ ...whole, exercises });
  expect(loadBuiltInExercises([...ids, 'Tick against promise'])).toBeUndefined();
});
