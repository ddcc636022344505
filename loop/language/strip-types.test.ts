import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { profileFor, simulate } from '../index.ts';
import { script } from '../testing/programs.ts';
import { stripTypes } from './index.ts';

/** What `module.stripTypeScriptTypes` of Node 24.16.0 gave: the text, or the line of its error. */
const BY_NODE = JSON.parse(
  readFileSync(new URL('typescript/stripped-by-node.json', import.meta.url), 'utf8'),
);

function outcomeOf(source) {
  try {
    return stripTypes(script(source, 'main.ts'));
  } catch (error) {
    return error.line;
  }
}

const run = (source, major = 24, files = {}) =>
  simulate(script(source, 'main.ts'), { profile: profileFor(major), files });

test('types are stripped, or refused on a line, exactly as by Node', () => {
  expect(BY_NODE.length).toBeGreaterThan(190);
  expect(BY_NODE.map(([source]) => [source, outcomeOf(source)])).toEqual(BY_NODE);
});

test('wide characters in a type keep the columns after them', () => {
  const source = "let a: '日本😀' = 1;";
  expect(outcomeOf(source)).toBe(`let a${' '.repeat(9)}= 1;`);
});

test('JavaScript is not read as TypeScript', () => {
  expect(stripTypes(script('a < b > (c)', 'main.js'))).toBe('a < b > (c)');
});

describe('on the loop', () => {
  const ORDER =
    "process.nextTick(() => console.log('tick'));\nPromise.resolve().then(() => console.log('promise'));";

  test('an import that is never used still makes a module', () => {
    const { lines } = run(`import { readFile } from 'node:fs';\n${ORDER}`);
    expect(lines).toEqual(['promise', 'tick']);
  });

  test('an import of types alone does not', () => {
    const { lines } = run(`import type { Stats } from 'node:fs';\n${ORDER}`);
    expect(lines).toEqual(['tick', 'promise']);
  });

  test('importing a type as if it were a value fails', () => {
    const { exitCode, stderr } = run("import { PathLike } from 'node:fs';\nlet a: PathLike;");
    expect(exitCode).toBe(1);
    expect(stderr).toContain("does not provide an export named 'PathLike'");
  });

  test.each([
    ['enum Phase { Timers, Poll }', 'enum is not supported in strip-only mode'],
    ['namespace A { export const b = 1 }', 'namespace declaration is not supported'],
    ['class A { constructor(private a: number) {} }', 'parameter property is not supported'],
    ["import fs = require('fs');", 'import equals declaration is not supported'],
    ['export = 1;', 'export assignment is not supported'],
    ['const a = <number>1;', 'write `value as Type`'],
    ['@sealed class A {}', 'Invalid or unexpected token'],
    ['class A { accessor b = 1 }', "Unexpected identifier 'b'"],
    ['let a: 1; let a: 2;', "'a' has already been declared"],
  ])('%s is a syntax error, and nothing runs', (source, cause) => {
    expect(run(`console.log('never');\n${source}`)).toMatchObject({
      lines: [],
      stop: { kind: 'syntax-error', line: 2, message: expect.stringContaining(cause) },
    });
  });

  test('a field with only a type is still a field, unless it is declared', () => {
    const source = 'class A { a: number; declare b: 1 }\nconsole.log(Object.keys(new A()));';
    expect(run(source).lines).toEqual(["[ 'a' ]"]);
  });

  test('an error keeps its column', () => {
    expect(run('const a: Array<number> = []; throw new Error("x");').stderr).toContain(
      'main.ts:1:36',
    );
  });

  test('an assertion that regroups operators is stripped by Node 24, and refused by 26', () => {
    const source = 'console.log(1 + 1 as number * 2);';
    expect(run(source, 24).lines).toEqual(['3']);
    expect(run(source, 26).stop.kind).toBe('syntax-error');
    expect(run('console.log(2 * 1 as number + 2, (1 + 1 as number) * 2);', 26).lines).toEqual([
      '4 4',
    ]);
  });

  test('a profile whose Node has no TypeScript adds a note', () => {
    expect(run('console.log(1 as number)', 20)).toMatchObject({
      lines: ['1'],
      notes: [expect.stringContaining('Node 20 cannot run TypeScript')],
    });
    expect(run('console.log(1 as number)', 22).notes).toEqual([]);
  });

  test('a TypeScript file is required by its whole name', () => {
    const files = { 'one.ts': 'module.exports = 1 as number;' };
    expect(run("console.log(require('./one.ts'))", 24, files).lines).toEqual(['1']);
    expect(run("console.log(require('./one'))", 24, files).lines).toEqual([]);
  });
});
