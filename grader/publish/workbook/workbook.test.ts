import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, runCli, scratchFolder } from '../../cli/testing/run-cli.ts';

const COURSE = {
  'course/a-tick.cjs': "process.nextTick(() => console.log('tick'));\nconsole.log('main');",
  'course/b-race/exercise.yaml': 'version: 1\nkind: schedule\ntitle: Race\nhints: [Lose time.]',
  'course/b-race/task.yaml': 'version: 1\ngoal: [timer, immediate]',
  'course/b-race/program.cjs':
    "setTimeout(() => console.log('timer'));\nsetImmediate(() => console.log('immediate'));",
};
const COURSE_FLAG = ['--exercises', 'course'];

test('init writes the questions and a file for each answer, and never overwrites one', async () => {
  const cwd = scratchFolder(COURSE);
  await runCli(['init', 's001', '--no-homework', ...COURSE_FLAG], { cwd });
  expect(readdirSync(join(cwd, 's001')).sort()).toEqual(['README.md', 'a-tick.txt', 'b-race.json']);
  expect(readFileSync(join(cwd, 's001/README.md'), 'utf8')).toMatch(
    /watch --exercises '?"?\.\..course[\s\S]*process\.nextTick/,
  );

  writeFileSync(join(cwd, 's001/a-tick.txt'), 'main\ntick\n');
  const again = await runCli(['init', 's001', '--no-homework', ...COURSE_FLAG], { cwd });
  expect(again.stdout).toContain('0 new, 2 left as they were');

  const graded = await runCli(['grade', 's001', ...COURSE_FLAG, '--json'], { cwd });
  expect(graded.json()).toMatchObject({ students: [{ id: 's001', score: 1 }], problems: [] });
});

// Windows cannot hold the course itself.
describe.skipIf(process.platform === 'win32')('an id with a sign that Windows forbids', () => {
  const course = {
    'course/why?.cjs': "console.log('one');",
    'course/why"<>|*:.cjs': "console.log('two');",
  };
  const init = (cwd) => runCli(['init', 's001', '--no-homework', ...COURSE_FLAG], { cwd });
  const grade = async (cwd) =>
    (await runCli(['grade', 's001', ...COURSE_FLAG, '--json'], { cwd })).json();

  test('gets an answer file that Windows can hold, which is graded as its own', async () => {
    const cwd = scratchFolder(course);
    await init(cwd);
    const files = ['why%22%3C%3E%7C%2A%3A.txt', 'why%3F.txt'];
    expect(readdirSync(join(cwd, 's001')).sort()).toEqual(['README.md', ...files]);
    writeFileSync(join(cwd, 's001', files[0]), 'two');
    writeFileSync(join(cwd, 's001', files[1]), 'one');
    expect(await grade(cwd)).toMatchObject({ students: [{ score: 2 }], problems: [] });
  });

  test('keeps an answer file that bears the id itself', async () => {
    const cwd = scratchFolder({ ...course, 's001/why?.txt': 'one' });
    expect((await init(cwd)).stdout).toContain('1 new, 1 left');
    const watched = await runCli(['watch', 's001', '--once', ...COURSE_FLAG], { cwd });
    expect(watched.stdout).toContain('1 of 2 solved');
    expect(await grade(cwd)).toMatchObject({ students: [{ score: 1 }], problems: [] });
  });
});

test('watch in a folder with no answer files says how to make them', async () => {
  const result = await runCli(['watch', ...COURSE_FLAG], { cwd: scratchFolder(COURSE) });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('looplab init') });
});

test('watch marks each save, gives hints, and offers departures that solve a schedule', async () => {
  const cwd = scratchFolder(COURSE);
  await runCli(['init', 'work', '--no-homework', ...COURSE_FLAG], { cwd });
  const env = { ...process.env, LOOPLAB_CACHE: join(cwd, 'cache') };
  const child = spawn(process.execPath, [CLI, 'watch', 'work', ...COURSE_FLAG], { cwd, env });
  onTestFinished(() => void child.kill());
  let unread = '';
  child.stdout.on('data', (chunk) => {
    unread += chunk;
  });
  async function until(pattern) {
    while (!pattern.test(unread)) await once(child.stdout, 'data');
    const match = pattern.exec(unread);
    unread = unread.slice(match.index + match[0].length);
    return match;
  }

  await until(/0 of 2 solved/);
  writeFileSync(join(cwd, 'work/a-tick.txt'), 'tick\nmain');
  await until(/a-tick\.txt: wrong/);
  writeFileSync(join(cwd, 'work/a-tick.txt'), 'main (or tick)\ntick');
  await until(/a-tick\.txt: unmarked\nlooplab cannot tell/);
  writeFileSync(join(cwd, 'work/a-tick.txt'), 'mian\ntick');
  await until(/a-tick\.txt: correct[\s\S]*"mian" was read as "main"[\s\S]*1 of 2 solved/);

  child.stdin.write('n\nh\n');
  const [departure] = await until(/\{"kind":"stall","before":"timers-phase".*\}/);
  await until(/Hint 1 of 1: Lose time\./);
  writeFileSync(join(cwd, 'work/b-race.json'), `{"version":1,"departures":[${departure}]}`);
  await until(/b-race\.json: correct[\s\S]*2 of 2 solved/);

  child.stdin.write('q\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
