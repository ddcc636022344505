import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findOrders, profileFor } from '../index.ts';
import { Session } from '../node/session.ts';
import { replay } from '../schedule/replay.ts';
import { script } from '../testing/programs.ts';

const BUDGET = 3;
const PLACES = ['timer-start', 'timers-phase'].flatMap((before) =>
  [1, 2, 3, 4, 5, 6].map((occurrence) => ({ kind: 'stall', before, occurrence, ms: 1 })),
);

const { body } = fc.letrec((tie) => ({
  body: fc
    .array(tie('call'), { maxLength: 3, depthIdentifier: 'nesting' })
    .map((calls) => calls.join('')),
  call: fc
    .tuple(
      fc.nat(7),
      fc.oneof({ maxDepth: 2, depthIdentifier: 'nesting' }, fc.constant(''), tie('body')),
    )
    .map(([kind, inner]) => {
      const callback = `() => { console.log(LABEL); ${inner} }`;
      if (kind === 0 || kind === 1) return `setImmediate(${callback});`;
      if (kind === 2) return `setTimeout(${callback}, 2).unref();`;
      if (kind === 3)
        return `{ let n = 0; const t = setInterval(() => { console.log(LABEL); if (++n > 1) clearInterval(t); }, 2); }`;
      return `setTimeout(${callback}, ${kind - 3});`;
    }),
}));
const programs = body
  .filter((text) => text.split('LABEL').length <= 6)
  .map((text) => script(text.replace(/LABEL/g, (_, offset) => offset)));

/** Every way of spending the budget on 1 ms stalls, with the least that each order needed. */
function byTryingAll(program, profile) {
  const least = new Map();
  Session.open(program, { profile }, (session) => {
    const visit = (departures, from) => {
      const { stdout } = replay(session, { schedule: { version: 1, departures } });
      least.set(stdout, Math.min(least.get(stdout) ?? Infinity, departures.length));
      if (departures.length === BUDGET) return;
      for (let next = from; next < PLACES.length; next++)
        visit([...departures, PLACES[next]], next);
    };
    visit([], 0);
  });
  return least;
}

const stdoutOf = ({ lines }) => lines.map((line) => `${line}\n`).join('');
const lostTime = ({ schedule }) => schedule.departures.reduce((sum, { ms }) => sum + ms, 0);

test('no stalls print an order that the search misses, or print one for less than its cost', () => {
  fc.assert(
    fc.property(programs, fc.constantFrom(10, 12, 20, 24), (program, major) => {
      const profile = profileFor(major);
      const { orders, complete } = findOrders(program, { profile });
      expect(complete).toBe(true);
      expect(orders.map(lostTime)).toEqual(orders.map(({ cost }) => cost));
      const costs = new Map(orders.map((order) => [stdoutOf(order), order.cost]));
      for (const [stdout, stalls] of byTryingAll(program, profile)) {
        expect(costs.get(stdout)).toBeLessThanOrEqual(stalls);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
