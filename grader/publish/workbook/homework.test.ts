import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { micromark } from 'micromark';
import { expect, test } from 'vitest';
import { runCli, scratchFolder } from '../../cli/testing/run-cli.ts';
import { pathsUnder, writeWhole } from '../../common/files.ts';
import { BUILT_IN_COURSE, loadCourse } from '../../course/course.ts';
import { startExercise } from '../../course/scaffold.ts';
import { loadSolution } from '../../course/task-file.ts';
import { secretsIn } from '../testing/secrets.ts';
import { actOut } from '../workflow/testing/act-out.ts';
import { createHomework } from './create.ts';
import { readKit } from './homework-kit.ts';
import { homeworkPage, question } from './pages.ts';

const [PREDICT, FIX] = ['one-of-each', 'fix-sleep-and-hope'];

test("homework holds no secret, works by its README alone, and is graded from students' repositories", async () => {
  const cwd = scratchFolder({ 'roster.csv': 'student,GitHub\ns1,ann-lee\ns2,lee\ns3,cy' });
  for (const id of [PREDICT, FIX])
    cpSync(join(BUILT_IN_COURSE, id), join(cwd, 'course', id), { recursive: true });
  await runCli(['init', 'template', '--ci', '--exercises', 'course'], { cwd });
  const template = join(cwd, 'template');
  expect(secretsIn(template, join(cwd, 'course'))).toEqual([]);

  writeFileSync(join(template, `${PREDICT}.txt`), 'a guess');
  writeFileSync(join(template, `${FIX}.js`), 'exports.greet = () => {};');
  const { summary, failures } = actOut(template);
  expect(failures).toEqual([]);
  expect(summary).toContain('Failed: greets by name');
  expect(summary).toContain(`answered ${PREDICT}`);

  writeFileSync(join(template, `${FIX}.js`), loadSolution(join(cwd, 'course', FIX)));
  const commands = readFileSync(join(template, 'README.md'), 'utf8').match(/(?<=```sh\nnode ).*/g);
  expect(commands).toHaveLength(2);
  for (const command of commands) {
    const options = { cwd: template, input: 'h\ne\nq\n', encoding: 'utf8' };
    expect(execFileSync(process.execPath, command.split(' '), options)).toContain('2 of 2 ready');
  }

  const fromOutside = ['template/.homework', 'watch', '--once'];
  expect(String(execFileSync(process.execPath, fromOutside, { cwd }))).toContain('2 of 2 ready');

  writeWhole(join(cwd, `repos/hw1-lee/looplab-exercises/${PREDICT}.txt`), 'a guess');
  renameSync(template, join(cwd, 'repos/hw1-ann-lee'));
  const flags = [
    '--exercises',
    'course',
    '--roster',
    'roster.csv',
    '--allow-partial-box',
    '--json',
  ];
  const graded = await runCli(['grade', 'repos/hw1-ann-lee', 'repos/hw1-lee', ...flags], { cwd });
  const { students, problems } = graded.json();
  expect(students.map(({ id, status, score }) => `${id} ${status} ${score}`)).toEqual([
    's1 submitted 1',
    's2 submitted 0',
    's3 absent 0',
  ]);
  expect(problems).toEqual([]);
});

test('homework that is made again follows the course, and keeps whatever was edited', () => {
  const cwd = scratchFolder({
    'course/a.cjs': 'a()',
    'course/b.cjs': 'b()',
    'hw/README.md': 'Mine',
  });
  const make = () => createHomework(join(cwd, 'hw'), loadCourse(join(cwd, 'course')));
  make();
  writeFileSync(join(cwd, 'hw/a.txt'), 'my answer');
  writeFileSync(join(cwd, 'course/a.cjs'), 'changed()');
  rmSync(join(cwd, 'course/b.cjs'));
  expect(make()).toMatchObject({ questions: 'handout.md', edited: ['a.txt'], dropped: ['b.txt'] });
  const text = (name) => readFileSync(join(cwd, 'hw', name), 'utf8');
  expect([text('README.md'), text('a.txt')]).toEqual(['Mine', 'my answer']);
  expect(text('handout.md')).toContain('changed()');
});

test('homework of version 1 opens, and a newer or a damaged one is refused', () => {
  const stored = readFileSync(
    fileURLToPath(new URL('fixtures/homework-v1.json', import.meta.url)),
    'utf8',
  );
  const open = (text) => readKit(scratchFolder({ '.homework/homework.json': text }));
  const pages = open(stored).map((exercise) => homeworkPage(exercise, scratchFolder()));
  expect(pages.map(({ file }) => file)).toEqual(['fix.js', 'predict.txt', 'schedule.json']);
  expect(question(pages[2])).toContain('timeout\nimmediate');
  expect(() => open(stored.replace('"version":1', '"version":2'))).toThrow('Upgrade looplab');
  expect(() => open(stored.replace('"harness"', '"lost"'))).toThrow('harness: is missing');
});

test("a started course's homework holds no copy of its solution, and its titles stay text", () => {
  const [course, out] = [scratchFolder(), scratchFolder()];
  startExercise(course, 'mend', { kind: 'fix', title: '<b>*a*</b> & [b](c)' });
  createHomework(out, loadCourse(course));
  const solved = loadSolution(join(course, 'mend')).split('\n')[1].trim();
  const holders = pathsUnder(out).filter((path) => readFileSync(path, 'utf8').includes(solved));
  expect(holders).toEqual([]);
  expect(micromark(readFileSync(join(out, 'README.md'), 'utf8'))).toContain(
    '<h2>&lt;b&gt;*a*&lt;/b&gt; &amp; [b](c)</h2>',
  );
});
