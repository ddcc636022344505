import { inspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineKeys, markedLines } from './lines.ts';

function same(printed: string, typed: string): boolean {
  const [expected, predicted] = [printed, typed].map((text) => markedLines(text.split('\n')));
  const key = lineKeys(expected);
  return expected.map(key).join('\n') === predicted.map(key).join('\n');
}

test.each([
  ['blank lines and stray spaces', 'a b\n\nc', '  a   b \r\nc\n\n'],
  ['invisible characters', 'a b', '\ufeffa\u00a0b\u200b'],
  ['quote style', "[ 'a', 'b' ]", '["a", “b”]'],
  ['quoted keys', '{ a: 1 }', '{"a":1}'],
  ['spacing in objects', "got Map(1) { 'a' => [ 1, 2 ] }", "got Map(1){'a'=>[1,2]}"],
  ['spacing in a promise', 'Promise { <pending> }', 'Promise {<pending>}'],
  ['wrapping by Node', '{\n  a: 1,\n  b: [\n    2\n  ]\n} done', '{ a: 1, b: [2] } done'],
  ['wrapping by the learner', '{ a: 1, b: 2 }', '{ a: 1,\n  b: 2,\n}'],
  ['brackets inside strings', "{\n  a: '}'\n}\nnext", "{ a: '}' }\nnext"],
  ['letter case', 'Timeout', 'TIMEOUT'],
  ['composed letters', 'caf\u00e9', 'cafe\u0301'],
  [
    'stack frames',
    'Error: x\n    at f (<folder>/a.js:1:2)\n    at node:internal/x:3:4\nnext',
    'Error: x\nnext',
  ],
  [
    "an error's properties",
    "Error: x\n    at f (a.js:1:2) {\n  code: 'E'\n}",
    "Error: x { code: 'E' }",
  ],
])('%s do not count', (_, printed, typed) => {
  expect(same(printed, typed)).toBe(true);
});

test.each([
  ['case that tells two lines apart', 'a\nA', 'A\na'],
  ['a string for a number', '[ 1 ]', "[ '1' ]"],
  ['a space between words', "[ 'a b' ]", "[ 'ab' ]"],
  ['a repeated line', 'a\na', 'a'],
  ['a line that only starts like a frame', 'a\nat noon', 'a'],
  ['lines after a bracket that never closes', '[a\nb\nc', '[a b c'],
])('%s counts', (_, printed, typed) => {
  expect(same(printed, typed)).toBe(false);
});

test('case is forgiven on the other lines of a program that needs it on two', () => {
  expect(same('a\nA\ndone', 'a\nA\nDone')).toBe(true);
});

test('any value reads the same at any width', () => {
  const word = fc.stringMatching(/^[a-z][a-z ]{0,8}[a-z]$/);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.integer(),
      word,
      fc.array(tie('value'), { maxLength: 8 }),
      fc.dictionary(word, tie('value'), { maxKeys: 3 }),
    ),
  }));
  const shown = (item, breakLength) => inspect([item], { depth: 9, breakLength });
  fc.assert(
    fc.property(value, (item) => same(shown(item, 20), shown(item, 2000))),
    { seed: 1 },
  );
});
