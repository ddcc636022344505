import { expect, test } from 'vitest';
import { lockfileOf } from './lockfile.ts';

test('a lockfile has what its packages need, where Node would find it, and no registry', () => {
  const ours = {
    'node_modules/@scope/a': {
      version: '1.0.0',
      dev: true,
      resolved: 'http://127.0.0.1/a.tgz',
      integrity: 'sha512-a',
      dependencies: { b: '^2' },
    },
    'node_modules/@scope/a/node_modules/b': { version: '2.0.0', dependencies: { c: '^3' } },
    'node_modules/b': { version: '1.0.0' },
    'node_modules/c': { version: '3.0.0' },
  };
  const manifest = { name: 'loop', dependencies: { '@scope/a': '1.0.0' } };
  expect(lockfileOf(manifest, ours).packages).toEqual({
    '': manifest,
    'node_modules/@scope/a': { version: '1.0.0', integrity: 'sha512-a', dependencies: { b: '^2' } },
    'node_modules/@scope/a/node_modules/b': { version: '2.0.0', dependencies: { c: '^3' } },
    'node_modules/c': { version: '3.0.0' },
  });
});
