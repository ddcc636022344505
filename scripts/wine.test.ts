// Opt-in: LOOPLAB_WINE_NODE=/path/to/node.exe npx vitest run scripts/wine.test.ts
import { spawnSync } from 'node:child_process';
import { closeSync, cpSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../grader/cli/testing/run-cli.ts';
import { loadCourse } from '../grader/course/course.ts';
import { writeWhole } from '../grader/files.ts';
import { installPacked } from './testing/pack.ts';

const WINDOWS_NODE = process.env.LOOPLAB_WINE_NODE;
const crlf = (text: string) => text.replace(/\r?\n/g, '\r\n');
const onDrive = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

const FILES = {
  'package.json': '{ "private": true }',
  'курс 1/очередь.cjs':
    "process.nextTick(() => console.log(`тик\nтак`));\nconsole.log('script');\n",
  'курс 1/race.mjs':
    "setTimeout(() => console.log('timeout'), 0);\nsetImmediate(() => console.log('immediate'));\n",
  'stat.js': "for (const n of [1, 2]) require('fs').stat('.', () => console.log(n));\n",
  'where.mjs': 'console.log(import.meta.url);\n',
  'endless.js':
    "require('child_process').spawn(process.execPath, ['-e', 'for (;;);'], { stdio: 'ignore' });\n",
  '学生 a/s001/очередь.txt': 'script\nтик\nтак\n',
  '学生 a/s001/race.txt': 'timeout\nimmediate\n---\nimmediate\ntimeout\n',
};

test.runIf(WINDOWS_NODE)(
  "the packaged CLI works on Windows' Node, in a CRLF checkout with awkward paths",
  { timeout: 1_800_000 },
  async () => {
    const cwd = join(scratchFolder(), 'мой курс é');
    for (const [name, text] of Object.entries(FILES)) writeWhole(join(cwd, name), crlf(text));
    writeWhole(join(cwd, 'временные файлы', 'keep'), '');
    const installed = await installPacked(scratchFolder(), cwd);

    // One built-in exercise of each kind, as Git for Windows checks it out.
    const samples = new Map(
      loadCourse()
        .exercises.toReversed()
        .map((exercise) => [exercise.kind, exercise]),
    );
    for (const { id, folder } of samples.values())
      cpSync(folder, join(cwd, 'checkout', id), { recursive: true });
    for (const entry of readdirSync(join(cwd, 'checkout'), {
      recursive: true,
      withFileTypes: true,
    })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) writeWhole(path, crlf(readFileSync(path, 'utf8')));
    }

    /** Under Wine, Node can write to a file but not to a pipe of the host's. */
    function looplab(...args: string[]) {
      const paths = ['stdout', 'stderr'].map((name) => join(cwd, name));
      const files = paths.map((path) => openSync(path, 'w'));
      const env = {
        ...process.env,
        WINEDEBUG: '-all',
        LC_ALL: 'C.UTF-8',
        LOOPLAB_CACHE: onDrive(join(cwd, 'кэш')),
      };
      const cli = onDrive(join(installed, 'dist', 'looplab.js'));
      const temp = `process.env.TEMP = ${JSON.stringify(onDrive(join(cwd, 'временные файлы')))}`;
      const node = [WINDOWS_NODE, '--import', `data:text/javascript,${encodeURIComponent(temp)}`];
      const { status } = spawnSync('wine', [...node, cli, ...args], {
        cwd,
        env,
        stdio: ['ignore', ...files],
      });
      files.forEach(closeSync);
      const [stdout, stderr] = paths.map((path) => readFileSync(path, 'utf8'));
      return {
        status,
        stdout,
        stderr,
        json: () => JSON.parse(stdout || JSON.stringify({ stderr })),
      };
    }
    const patiently = ['--timeout', '120'];

    expect
      .soft(looplab('simulate', 'курс 1\\очередь.cjs'))
      .toMatchObject({ status: 0, stdout: 'script\nтик\nтак\n' });

    const observed = looplab(
      'observe',
      'stat.js',
      '--provoke',
      '--runs',
      '10',
      '--json',
      ...patiently,
    ).json();
    expect
      .soft(observed)
      .toMatchObject({ runtime: { platform: 'win32', wine: true }, orders: { length: 2 } });

    const checked = looplab(
      'check',
      'курс 1\\очередь.cjs',
      '学生 a\\s001\\очередь.txt',
      ...patiently,
    );
    expect.soft(checked.stdout + checked.stderr).toMatch(/^correct.* on Wine\.\n$/s);
    expect
      .soft(looplab('check', 'where.mjs', 'stat.js', ...patiently).stderr)
      .toContain('prints a path');
    expect
      .soft(looplab('observe', 'endless.js', '--timeout', '5').stderr)
      .toContain('did not end within 5 s');

    const graded = looplab(
      'grade',
      '学生 a',
      '--exercises',
      'курс 1',
      '--json',
      ...patiently,
    ).json();
    expect
      .soft(graded)
      .toMatchObject({ students: [{ id: 's001', score: 2, maxScore: 2 }], problems: [] });

    const verified = looplab('verify', '--exercises', 'checkout', '--json', ...patiently).json();
    expect.soft(verified).toEqual({ checked: samples.size, failures: [] });
    expect.soft(readdirSync(join(cwd, 'временные файлы'))).toEqual(['keep']);
  },
);
