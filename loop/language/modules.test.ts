import { expect, test } from 'vitest';
import { bareRun } from '../testing/bare-run.ts';

const run = (source, files) => bareRun(source, { filename: 'main.mjs', files });

test('imports are hoisted, and a module is strict with no this', () => {
  const source = `console.log(a, b, all.a, this, (function () { return this })(), import.meta.url)
    import b, { a } from 'lib'
    import * as all from 'lib'`;
  expect(run(source, { lib: { a: 1, default: 2 } }).lines).toEqual([
    '1 2 1 undefined undefined file:///app/main.mjs',
  ]);
});

test("a missing export is Node's SyntaxError, and the body never runs", () => {
  const { lines, rejections } = run('console.log(1); import { nope } from "lib"', { lib: {} });
  expect(lines).toEqual([]);
  expect(rejections.map(String)).toEqual([
    "SyntaxError: The requested module 'lib' does not provide an export named 'nope'",
  ]);
});

test("an import of the program's own file is live and read-only", () => {
  const files = { './counter.mjs': 'export let count = 0; export function add() { count++ }' };
  const { lines, rejections } = run(
    'import { count, add } from "./counter.mjs"; add(); console.log(count); count = 5',
    files,
  );
  expect(lines).toEqual(['1']);
  expect(rejections.map(String)).toEqual(['TypeError: Assignment to constant variable.']);
});

test('every form of export reaches the namespace', () => {
  const files = {
    './a.mjs': `export default async function () {}
      export async function later() {}
      export const { x, y: [z] } = { x: 1, y: [2] }
      export { x as "an alias" }
      export * from './b.mjs'
      export * as b from './b.mjs'
      export { default as fromB } from './b.mjs'`,
    './b.mjs': 'export class B {}\nexport default 7;',
  };
  const source =
    'import * as a from "./a.mjs"; console.log(Object.keys(a).join(), a.default, a.later, a.fromB)';
  expect(run(source, files).lines).toEqual([
    'B,an alias,b,default,fromB,later,x,z [AsyncFunction: default] [AsyncFunction: later] 7',
  ]);
});

test('a module waits for a dependency that awaits, while its siblings run', () => {
  const files = {
    './slow.mjs': 'console.log("slow"); await 0; console.log("slow done")',
    './quick.mjs': 'console.log("quick")',
  };
  expect(
    run('import "./slow.mjs"; import "./quick.mjs"; console.log("main")', files).lines,
  ).toEqual(['slow', 'quick', 'slow done', 'main']);
});

test('in a cycle, functions are ready before their module has run', () => {
  const files = {
    './a.mjs': 'import "./b.mjs"; export function hello() { return "hello" } console.log("a")',
    './b.mjs': 'import { hello } from "./a.mjs"; console.log("b", hello())',
  };
  expect(run('import "./a.mjs"', files).lines).toEqual(['b hello', 'a']);
});

test("a dependency's error is reported once, and stops its importer", () => {
  const { lines, rejections } = run('import "./bad.mjs"; console.log(1)', {
    './bad.mjs': 'throw "bad"',
  });
  expect({ lines, rejections }).toEqual({ lines: [], rejections: ['bad'] });
});
