import { expect, test } from 'vitest';
import { simulate } from '../../index.ts';
import { script } from '../../testing/programs.ts';

test('process.env turns values into text, and can be copied', () => {
  const code =
    'process.env.N = 5; const { N, PATH } = { ...process.env }; console.log([N], typeof PATH)';
  expect(simulate(script(code)).lines).toEqual(["[ '5' ] string"]);
});

test.each([
  ["process.env.TZ = 'Asia/Tokyo'", 'setting process.env.TZ'],
  ['console.log(process.env)', 'the whole of process.env'],
  ['console.log(process.versions.v8)', 'process.versions.v8'],
])('%s is refused by name', (code, name) => {
  expect(simulate(script(code)).stop.message).toContain(name);
});
