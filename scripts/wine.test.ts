// Opt-in: LOOPLAB_WINE_NODE=/path/to/node.exe npx vitest run scripts/wine.test.ts
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratchFolder } from '../grader/cli/testing/run-cli.ts';
import { writeWhole } from '../grader/common/files.ts';
import { loadCourse } from '../grader/course/course.ts';
import { programsIn } from '../grader/course/programs.ts';
import { readSetProgram } from '../grader/course/task-file.ts';
import { settingsFor } from '../grader/runs/model.ts';
import { ProgramRunner, UnloadableProgram } from '../grader/runs/program-runner.ts';
import { findOrders } from '../library/index.ts';
import { packageRoot } from '../library/package-root.ts';
import { shownLines } from '../loop/core/order.ts';
import { installPacked } from './testing/pack.ts';
import { looplabUnderWine, nodeUnderWine, WINDOWS_NODE } from './testing/wine.ts';

const crlf = (text: string) => text.replace(/\r?\n/g, '\r\n');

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

    const cli = join(installed, 'dist', 'looplab.js');
    const places = { cwd, temp: join(cwd, 'временные файлы'), cache: join(cwd, 'кэш') };
    const looplab = (...args: string[]) => looplabUnderWine(cli, args, places);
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

test.runIf(WINDOWS_NODE)('verify passes on the whole course', { timeout: 7_200_000 }, () => {
  const cli = join(packageRoot, 'dist', 'looplab.js');
  const places = { cwd: scratchFolder(), temp: scratchFolder(), cache: scratchFolder() };
  const { checked, failures } = looplabUnderWine(cli, ['verify', '--json'], places).json();
  expect(failures).toEqual([]);
  expect(checked).toBeGreaterThan(loadCourse().exercises.length);
});

const PROGRAMS = {
  course: { places: () => programsIn([]), runs: 3, maxReplays: 3000 },
  corpus: {
    places: () => programsIn([join(packageRoot, 'loop', 'corpus', 'programs')]),
    runs: 1,
    maxReplays: 600,
  },
};
const shown = (order) => [...shownLines(order).map(({ text }) => text), order.exitCode].join('\n');

describe.runIf(WINDOWS_NODE).each(Object.entries(PROGRAMS))(
  'the %s prints only orders that the Windows profile lists',
  (kind, { places, runs, maxReplays }) => {
    let node: Awaited<ReturnType<typeof nodeUnderWine>>;
    beforeAll(async () => {
      node = await nodeUnderWine();
    });

    test.for(WINDOWS_NODE ? places() : [])('$name', async ({ path }, { skip }) => {
      const program = readSetProgram(path);
      const search = findOrders(program, { ...settingsFor(program, node.runtime), maxReplays });
      skip(search.stop !== undefined, 'the loop refuses it');
      skip(search.unseen !== undefined, 'it prints a value that differs from run to run');
      // The course is held to more: its searches must reach every order that a run prints.
      skip(kind === 'corpus' && !search.complete, 'its search is incomplete');

      const runner = new ProgramRunner({ program, path, node, timeoutSeconds: 120 });
      await runner.first().catch((error) => {
        skip(error instanceof UnloadableProgram, 'it needs a newer Node');
        throw error;
      });
      for (const run of [await runner.first(), ...(await runner.repeat(runs - 1))]) {
        expect(search.orders.map(shown)).toContain(shown(run));
      }
    });
  },
);
