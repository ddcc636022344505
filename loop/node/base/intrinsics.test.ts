import { expect, test } from 'vitest';
import { Intrinsics } from './intrinsics.ts';

test('a method that a profile hid and put back is no change, though it has moved', () => {
  const Thing = { groupBy() {}, keys() {} };
  const intrinsics = new Intrinsics({ Thing });
  const { groupBy } = Thing;
  delete Thing.groupBy;
  Thing.groupBy = groupBy;
  expect(intrinsics.change()).toBeUndefined();
});

test.each([
  ['Thing.extra', (Thing) => Object.assign(Thing, { extra: 1 })],
  ['Thing.prototype.size', (Thing) => Object.assign(Thing.prototype, { size: 2 })],
  ['Thing', Object.freeze],
])('a change to %s is named', (name, change) => {
  const Thing = { prototype: { size: 1 } };
  const intrinsics = new Intrinsics({ Thing });
  change(Thing);
  expect(intrinsics.change()).toBe(name);
});
