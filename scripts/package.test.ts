import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../grader/cli/testing/run-cli.ts';
import { loadCourse } from '../grader/course/course.ts';
import { packageRoot } from '../library/package-root.ts';
import { installPacked, node, npm } from './testing/pack.ts';
import { binOf } from './tools.ts';

test('the tarball gives a working command and a typed library, and brings no other package', async () => {
  const project = scratchFolder({
    'package.json': '{ "private": true, "type": "module" }',
    'p.cjs': "setImmediate(() => console.log('b')); console.log('a');",
    'answer.txt': 'a\nb\n',
    'use.js': `import { simulate } from 'looplab';
      /** @type {readonly string[]} */
      const lines = simulate({ filename: 'p.js', source: 'console.log(6 * 7)' }).lines;
      // @ts-expect-error A program has a file name.
      export const bad = () => simulate({ source: '' });
      console.log(lines.join());`,
  });
  const installed = await installPacked(scratchFolder(), project);
  expect(
    readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.')),
  ).toEqual(['looplab']);
  expect(readdirSync(installed).sort()).toEqual([
    'LICENSE',
    'README.md',
    'dist',
    'exercises',
    'package.json',
  ]);

  const looplab = async (...args: string[]) =>
    (await npm(project, 'exec', '--offline', '--', 'looplab', ...args)).stdout;
  const listed = JSON.parse(await looplab('list', '--json')).exercises;
  expect(listed.map(({ id }) => id)).toEqual(loadCourse().exercises.map(({ id }) => id));
  expect(await looplab('check', 'p.cjs', 'answer.txt', '--no-cache')).toMatch(/^correct/);
  const state = join(packageRoot, 'grader/check-up/fixtures/state-v1.json');
  expect(await looplab('check-up', '--status', '--state', state)).toMatch(/^mended/);

  expect((await node(project, 'use.js')).stdout).toBe('42\n');
  const strictly = ['--noEmit', '--strict', '--allowJs', '--checkJs', '--module', 'nodenext'];
  expect((await node(project, binOf('typescript', 'tsc'), ...strictly, 'use.js')).stdout).toBe('');

  const notice = readFileSync(join(installed, 'dist', 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  for (const name of ['acorn', 'commander', 'readable-stream'])
    expect(notice).toMatch(new RegExp(`^${name} [\\d.]+ \\(MIT\\)$`, 'm'));
});
