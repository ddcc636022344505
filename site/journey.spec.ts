import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { npm } from '../scripts/testing/pack.ts';
import { benchIn } from './testing/exercise.ts';
import { exportAnswers } from './testing/hand-in.ts';
import { sandboxIn } from './testing/sandbox.ts';

let scratch: string;
let project: string;

test.beforeAll(async () => {
  [scratch, project] = [1, 2].map(() => mkdtempSync(join(tmpdir(), 'looplab-test-')));
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  // The package as it is built already. Building and packing it has a test of its own.
  const { scripts, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(scratch, 'package.json'), JSON.stringify(manifest));
  for (const name of manifest.files) cpSync(name, join(scratch, name), { recursive: true });
  await npm(project, 'install', '--offline', '--no-audit', '--no-fund', '--install-links', scratch);
});

test.afterAll(() => {
  for (const folder of [scratch, project]) rmSync(folder, { recursive: true, maxRetries: 5 });
});

test('a learner runs a lesson and solves its exercise, and the installed CLI gives the same mark', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Start the first lesson' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Why asynchronous I/O');

  const sandbox = sandboxIn(page);
  await sandbox.run(`${await sandbox.source()}\nprocess.nextTick(() => console.log('my tick'));`);
  await expect(sandbox.lines).toHaveText([
    'ask the database',
    'serve somebody else',
    'my tick',
    'the database answers',
  ]);

  await page.locator('[data-exercise="first-callback"] a').click();
  const bench = await benchIn(page);
  await bench.tap('order coffee', 'find a seat', 'collect coffee');
  expect(await bench.check()).toMatchObject({ verdict: 'correct', score: 1 });

  const file = await exportAnswers(context, 'Ada Lovelace');
  const graded = await npm(project, 'exec', '--offline', '--', 'looplab', 'grade', file, '--json');
  const { students, problems } = JSON.parse(graded.stdout);
  expect(problems).toEqual([]);
  expect(students).toMatchObject([{ id: 'Ada Lovelace', score: 1 }]);
  expect(students[0].answers.filter(({ verdict }) => verdict !== 'missing')).toMatchObject([
    { exercise: 'first-callback', verdict: 'correct', score: 1 },
  ]);
});
