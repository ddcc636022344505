import { describe, expect, test } from 'vitest';
import { findOrders, simulate } from '../index.ts';
import { describePrinted, profileOf, runOnNode } from './testing/compare.ts';
import { programFor } from './testing/generator.ts';

const profile = profileOf(process.execPath);
const sample = Array.from({ length: 60 }, (_, index) => ({
  seed: index + 1,
  program: programFor(index + 1),
}));

describe('generated programs', () => {
  test('the same seed gives the same program', () => {
    expect(programFor(1)).toEqual(sample[0].program);
    expect(programFor(2)).not.toEqual(sample[0].program);
  });

  test('tracing changes nothing that they print', () => {
    for (const { program } of sample) {
      const printed = describePrinted(simulate(program, { profile }));
      expect(describePrinted(simulate(program, { profile, trace: true })), program.source).toBe(
        printed,
      );
    }
  });

  // A complete search lists every order, so no stall or race on this machine can fail the test.
  test('real Node prints an order that the search lists', () => {
    let compared = 0;
    for (const { seed, program } of sample) {
      const { orders, complete, stop } = findOrders(program, { profile, maxReplays: 200 });
      expect(stop, `seed ${seed}`).toBeUndefined();
      // How many jobs pass before a module's error is reported differs within a major.
      const crashesAsModule =
        program.filename.endsWith('.mjs') && orders.some(({ exitCode }) => exitCode !== 0);
      if (!complete || crashesAsModule) continue;
      const real = describePrinted(runOnNode(process.execPath, program));
      expect(orders.map(describePrinted), `seed ${seed}:\n${program.source}`).toContain(real);
      compared++;
    }
    expect(compared).toBeGreaterThan(sample.length / 3);
  });
});
