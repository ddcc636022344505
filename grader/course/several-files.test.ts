import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openMarker } from '../box/marker.ts';
import { loadTask } from '../evidence/load-task.ts';
import { homeworkOf } from '../publish/homework.ts';
import { questionOf } from '../publish/paper/handout.ts';
import { homeworkPage, question } from '../publish/workbook/pages.ts';
import { ProgramRunner } from '../runs/program-runner.ts';
import { findNode } from '../runs/real-node.ts';
import { loadCourse } from './course.ts';
import { programHash, readProgram } from './program-file.ts';
import { programsIn } from './programs.ts';

const scratch = mkdtempSync(join(tmpdir(), 'looplab-several-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderOf(files, root = mkdtempSync(join(scratch, 'f'))) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

test('a hash follows every file that a program imports or names, and no other', () => {
  const root = folderOf({
    'a.cjs': "require('./b.cjs')",
    'b.cjs': "require('p');\nrequire('fs').readFileSync('data.txt')",
    'node_modules/p/index.js': '',
    'data.txt': '',
  });
  const changes = (files) => {
    const before = programHash(readProgram(join(root, 'a.cjs')));
    return programHash(readProgram(join(folderOf(files, root), 'a.cjs'))) !== before;
  };
  expect(changes({ 'notes.md': '', 'a.cjs.evidence.json': '{}' })).toBe(false);
  expect(changes({ 'b.cjs': "require('p');\r\nrequire('fs').readFileSync('data.txt')" })).toBe(
    false,
  );
  expect(changes({ 'node_modules/p/index.js': '1' })).toBe(true);
  expect(changes({ 'data.txt': '1' })).toBe(true);
  expect(changes({ 'b.cjs': '' })).toBe(true);
});

test('a helper is no exercise, and is handed out with the one that imports it', () => {
  const root = folderOf({
    'one.cjs': "require('./helper.cjs'); require('fs')",
    'helper.cjs': "require('./lib/deep.cjs'); console.log('from the helper')",
    'lib/deep.cjs': '',
    'two.cjs': '',
    'answers.md': '',
  });
  const { exercises } = loadCourse(root);
  expect(exercises.map(({ id }) => id)).toEqual(['one', 'two']);
  expect(programsIn([root]).map(({ name }) => name)).toEqual(['one.cjs', 'two.cjs']);
  const homework = homeworkOf(exercises[0]);
  expect(JSON.stringify(homework)).not.toMatch(/answers\.md|two\.cjs/);
  expect(question(homeworkPage(homework, root))).toContain('from the helper');
  expect(questionOf(homework, 0).listings.map(([name]) => name)).toEqual([
    'helper.cjs:',
    'lib/deep.cjs:',
  ]);
});

test("real runs have the project's files and packages, and write to a copy", async () => {
  const root = folderOf({
    'package.json': '{ "type": "module" }',
    'test/a.ts': `import { bump } from '../src/count.ts'; import two from 'two'; import 'workspace';
      import { readFileSync } from 'node:fs';
      console.log(bump(), two, readFileSync('UNNAMED'.toLowerCase(), 'utf8'));`,
    'src/count.ts': `import fs from 'node:fs';
      export const bump = (): string => (fs.appendFileSync('count.txt', '!'), fs.readFileSync('count.txt', 'utf8'));`,
    'count.txt': 'n',
    unnamed: 'too',
    'node_modules/two/index.js': 'module.exports = 2',
    'workspace/package.json': '{}',
    'workspace/index.js': "require('fs').writeFileSync(__dirname + '/litter', '')",
  });
  symlinkSync(join(root, 'workspace'), join(root, 'node_modules/workspace'), 'junction');
  const path = join(root, 'test/a.ts');
  const runner = new ProgramRunner({ program: readProgram(path), path, node: await findNode() });
  expect((await runner.repeat(2)).map(({ lines }) => lines)).toEqual([['n! 2 too'], ['n! 2 too']]);
  expect(readFileSync(join(root, 'count.txt'), 'utf8')).toBe('n');
  expect(readdirSync(join(root, 'workspace')).sort()).toEqual(['index.js', 'package.json']);
  expect(readdirSync(join(root, 'node_modules/two'))).toEqual(['index.js']);
});

test("an answer is marked beside the starter's files, which never include the solution", async () => {
  const code = (body) => `import { read, write } from './store.mjs';
    const plugin = (name) => import('./' + name);
    const bump = async () => write((await read()) + 1);
    export const twice = async () => { ${body}; return read(); };`;
  const [starter, solution] = [
    code('await Promise.all([bump(), bump()])'),
    code('await bump(); await bump()'),
  ];
  const root = folderOf({
    'exercise.yaml': 'version: 1\nkind: fix\ntitle: Count\nprompt: Count twice.',
    'task.yaml': 'version: 1\ncases:\n  - name: counts both\n    expect: [2]',
    'harness.js': 'load().twice().then(report);',
    'store.mjs': `import fs from 'node:fs/promises';
      export const read = () => fs.readFile('n', 'utf8').then(Number, () => 0);
      export const write = (n) => fs.writeFile('n', String(n));`,
    'starter.js': starter,
    'solution.js': solution,
  });
  const task = loadTask(root, 'fix');
  expect(Object.keys(task.starter.project.files)).toEqual(['store.mjs']);
  const { mark } = await openMarker();
  expect((await mark(task, starter)).verdict).toBe('wrong');
  expect((await mark(task, solution)).verdict).toBe('correct');
});
