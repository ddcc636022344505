import { expect, test } from 'vitest';
import { orderOf } from '../../core/order.ts';
import { simulate } from '../../index.ts';
import { script } from '../../testing/programs.ts';

const files = {
  'loud.mjs': "console.log('module ran'); export const here = 1;",
  'loud.cjs': "console.log('script ran'); exports.here = 2; exports['com' + 'puted'] = 3;",
  'passes-on.cjs': "module.exports = require('./loud.cjs');",
  'broken.mjs': "export { absent } from './loud.mjs';",
};
const run = (source) => simulate(script(source, 'main.mjs'), { files });

test.each([
  ["import './loud.cjs'; import { absent } from './loud.mjs';", './loud.mjs'],
  ["import './loud.mjs'; import './loud.cjs'; import './broken.mjs';", './loud.mjs'],
  ["import './loud.mjs'; import { absent } from 'node:path';", 'node:path'],
])('a missing export is reported before any module runs: %s', (source, specifier) => {
  expect(orderOf(run(source))).toMatchObject({
    lines: [],
    stderr: [
      `SyntaxError: The requested module '${specifier}' does not provide an export named 'absent'`,
    ],
    exitCode: 1,
  });
});

test('a CommonJS file runs in its turn, and offers the names that can be read off its text', () => {
  const source = `import './loud.mjs'; import all, { here } from './passes-on.cjs';
    console.log(here, all.computed);`;
  expect(run(source).lines).toEqual(['module ran', 'script ran', '2 3']);
});

test('importing a name that a CommonJS file only computes is refused, before anything runs', () => {
  const { lines, stop } = run("import { computed } from './loud.cjs';");
  expect(lines).toEqual([]);
  expect(stop).toMatchObject({ kind: 'unmodelled', api: expect.stringContaining("'computed'") });
});
