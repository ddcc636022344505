import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cheapestPairing } from './pairing.ts';

function byTryingAll(costs, row = 0, free = costs.map((_, column) => column)) {
  if (free.length === 0) return 0;
  const rest = (column) =>
    byTryingAll(
      costs,
      row + 1,
      free.filter((other) => other !== column),
    );
  return Math.min(...free.map((column) => costs[row][column] + rest(column)));
}

test('the cheapest assignment is the least of all pairings, or Infinity if none is possible', () => {
  const cost = fc.oneof(fc.integer({ min: -50, max: 50 }), fc.nat(9), fc.constant(Infinity));
  const square = (size) => {
    const length = { minLength: size, maxLength: size };
    return fc.array(fc.array(cost, length), length);
  };
  fc.assert(
    fc.property(fc.nat(6).chain(square), (costs) => {
      const indices = costs.map((_, index) => index);
      const found = cheapestPairing(indices, indices, (row, column) => costs[row][column]);
      expect(found).toBe(byTryingAll(costs));
    }),
    { seed: 1, numRuns: 300 },
  );
});
