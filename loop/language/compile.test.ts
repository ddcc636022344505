import { describe, expect, test } from 'vitest';
import { compile, moduleKindOf, ProgramSyntaxError } from './index.ts';

function syntaxErrorOf(source, filename = 'main.js') {
  try {
    compile({ source, filename }, { traced: false, path: filename });
  } catch (error) {
    expect(error).toBeInstanceOf(ProgramSyntaxError);
    return `${error.line}:${error.column} ${error.message}`;
  }
}

describe('the module kind', () => {
  test.each([
    ['main.js', 'console.log(1)', 'commonjs'],
    ['main.js', 'import fs from "fs"', 'module'],
    ['main.js', 'await 1', 'module'],
    ['main.js', 'await (1)', 'commonjs'],
    ['main.js', 'import.meta.url', 'module'],
    ['main.js', 'import("fs")', 'commonjs'],
    ['main.js', 'const require = 1', 'module'],
    ['main.js', 'export {}; (', 'module'],
    ['main.ts', 'import type { A } from "a"; let a: A', 'commonjs'],
    ['main.ts', 'import { type A } from "a"', 'module'],
    ['main.ts', 'import { unused } from "a"', 'module'],
    ['main.ts', 'export type A = 1; export interface B {}', 'commonjs'],
    ['main.ts', 'declare const require: unknown', 'commonjs'],
    ['main.mts', '', 'module'],
    ['main.cjs', 'export {}', 'commonjs'],
  ])('of %s holding %j is %s', (filename, source, kind) => {
    expect(moduleKindOf({ filename, source })).toBe(kind);
  });

  test('follows package.json before the syntax', () => {
    expect(moduleKindOf({ filename: 'main.js', source: '', packageType: 'module' })).toBe('module');
  });
});

describe('a syntax error', () => {
  test.each([
    ['let a;\nlet a;', "2:5 Identifier 'a' has already been declared"],
    ['if (a) {', '1:9 Unexpected end of input'],
    ['f(a));', "1:5 Unexpected token ')'"],
    ['let a b', "1:7 Unexpected identifier 'b'"],
    ['"open', '1:1 Invalid or unexpected token'],
    [
      'function f() { await g() }',
      '1:22 await is only valid in async functions and the top level bodies of modules',
    ],
    ['await g();\nf(a));', "2:5 Unexpected token ')'"],
  ])("in %j is in Node's words", (source, expected) => {
    expect(syntaxErrorOf(source)).toBe(expected);
  });

  test.each([
    ['console.log(‘a’)', 'main.js', '1:13', '‘'],
    ['\nconsole.log(“a”)', 'main.ts', '2:13', '“'],
    ["console.log('a’);\n", 'main.js', '1:13', '’'],
    ['console.log("a”);\n', 'main.ts', '1:13', '”'],
  ])('names the curly quote in %j (%s)', (source, filename, place, quote) => {
    expect(syntaxErrorOf(source, filename)).toMatch(
      new RegExp(`^${place} .*curly quote ${quote}.*straight quote`),
    );
  });

  test('is not raised by curly quotes inside a string, a byte order mark or a hashbang', () => {
    expect(syntaxErrorOf('\ufeff#!/usr/bin/env node\nconsole.log("it’s")')).toBeUndefined();
  });

  test('says that import needs a module', () => {
    expect(syntaxErrorOf('import "fs"', 'main.cjs')).toBe(
      '1:1 Cannot use import statement outside a module',
    );
  });
});
