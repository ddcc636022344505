import { describe, expect, test } from 'vitest';
import { orderOf } from '../core/order.ts';
import { findOrders, simulate } from '../index.ts';
import { script } from '../testing/programs.ts';
import { compare, describeOrder } from './testing/compare.ts';
import { FEATURES, featuresOf, programFor } from './testing/generator.ts';
import { realNode, runOnNode } from './testing/real-node.ts';

const node = realNode(process.execPath);
const { profile } = node;
const seeds = Array.from({ length: 60 }, (_, index) => index + 1);
const sample = seeds.map((seed) => ({ seed, program: programFor(seed, node.runsTypeScript) }));

describe('generated programs', () => {
  test('the same seed gives the same program', () => {
    expect(programFor(1, node.runsTypeScript)).toEqual(sample[0].program);
    expect(programFor(2, node.runsTypeScript)).not.toEqual(sample[0].program);
  });

  test('they have every feature, and TypeScript only for a Node that runs it', () => {
    const made = (typed) => new Set(seeds.flatMap((seed) => featuresOf(programFor(seed, typed))));
    expect(made(true)).toEqual(new Set(FEATURES));
    expect(made(false)).not.toContain('typescript');
  });

  test('they end, and tracing changes nothing that they show', () => {
    for (const { program } of sample) {
      const run = simulate(program, { profile });
      expect(run.stop, program.source).toBeUndefined();
      const traced = simulate(program, { profile, trace: true });
      expect(orderOf(traced), program.source).toEqual(orderOf(run));
    }
  });

  // A complete search lists every order, so no stall or race on this machine can fail the test.
  test('real Node shows an order that the search lists', () => {
    let compared = 0;
    for (const { seed, program } of sample) {
      // Sockets are confirmed on Linux only.
      if (profile.platform !== 'linux' && /\b(net|http)\./.test(program.source)) continue;
      const { orders, complete } = findOrders(program, { profile, maxReplays: 100 });
      // How many jobs pass before a module's error is reported differs within a major.
      const crashesAsModule =
        featuresOf(program).includes('modules') && orders.some(({ exitCode }) => exitCode === 1);
      if (!complete || crashesAsModule) continue;
      const real = describeOrder(runOnNode(node, program));
      expect(orders.map(describeOrder), `seed ${seed}:\n${program.source}`).toContain(real);
      compared++;
    }
    expect(compared).toBeGreaterThan(sample.length / 4);
  });
});

describe('the comparison', () => {
  const program = script(`
    console.log('a'); console.error('b'); console.log('c'); throw new Error('d');`);
  const shown = { lines: ['a', 'c'], stderr: ['b', 'Error: d'], stderrAt: [1, 2], exitCode: 1 };

  test("reads a real run's streams as they were interleaved", () => {
    expect(runOnNode(node, program)).toEqual(shown);
    expect(compare(program, shown, profile).agreement).toBe('same');
  });

  test.each([{ stderr: ['x', 'Error: d'] }, { stderrAt: [0, 2] }, { exitCode: 0 }])(
    'finds a difference in %j alone',
    (change) => {
      expect(compare(program, { ...shown, ...change }, profile).agreement).toBe('differs');
    },
  );
});
