import { expect, test } from 'vitest';
import { toScript } from './to-script.ts';

function exportsOf(answer) {
  const module = { exports: {} };
  new Function('module', 'exports', 'require', toScript(answer).code)(
    module,
    module.exports,
    (name) => ({ name }),
  );
  return module.exports;
}

test.each([
  ['an enum', 'enum A { B, C }\nexport const value = A.C;'],
  ['a const enum', 'const enum A { B = 1 }\nexports.value = A.B;'],
  [
    'a parameter property',
    'class A { constructor(readonly b: number) {} }\nexport const value = new A(1).b;',
  ],
  ['an angle-bracket assertion', 'export const value = <number>1;'],
  ['import and export with =', "import a = require('a');\nexport = { value: a.name.length };"],
  [
    'a type that is imported as a value',
    "import { A } from './types';\nexport const value: A = 1;",
  ],
  [
    'a namespace',
    `namespace A {
      export interface B {}
      export enum C { D, E }
      export let count = 0, { zero = 0 } = {};
      export function add(by: number) { count += by }
    }
    A.add(A.C.E);
    export const value = A.count + A.zero;`,
  ],
  [
    'nested namespaces',
    'export namespace A.B { export namespace C { export const d = 1 } }\nexport const value = A.B.C.d;',
  ],
  [
    'a namespace that adds to a class',
    'export class A {}\nexport namespace A { export const b = 1 }\nexport const value = A.b;',
  ],
])('an answer may use %s, though Node would refuse it', (_, answer) => {
  expect(exportsOf(answer).value).toBe(1);
  expect(toScript(answer).code.split('\n')).toHaveLength(answer.split('\n').length);
});
