import { expect, test } from 'vitest';
import { columns } from './terminal-text.ts';

test('columns line up after wide letters and after accents', () => {
  const rows = ['李明', 'Zoe\u0308', 'Alice'].map((name) => [name, '1']);
  expect(columns(rows)).toEqual(['李明   1', 'Zoe\u0308    1', 'Alice  1']);
});
