import { type CallKind, type Cue, type CuePlan, noCalls } from './preload/protocol.ts';

const STALLS_MS = [1, 1, 1, 2, 2, 4, 8, 16];
const SETTLE_MS = 3;

/** A plan for a program that the loop cannot aim at, from the calls that an earlier run made. */
export function blindPlan(calls: readonly CallKind[]): CuePlan {
  const counts = noCalls();
  const places = calls.map((call) => ({ call, nth: ++counts[call], when: 'after' as const }));
  const cues: Cue[] = [{ call: 'timer', nth: 1, when: 'before', action: { stall: 1 } }];
  const hold: number[] = [];
  for (const [index, place] of places.entries()) {
    const next = places[index + 1];
    // A job that is followed by another call of its own making would wait for ever.
    if (place.call === 'job' && next?.call === 'job' && hold.length === 0 && Math.random() < 0.3) {
      hold.push(place.nth);
      cues.push(
        { ...next, action: { release: next.nth, settleMs: SETTLE_MS } },
        { ...next, action: { release: place.nth, settleMs: 0 } },
      );
    } else if (Math.random() < 1 / places.length) {
      cues.push({
        ...place,
        action: { stall: STALLS_MS[Math.floor(Math.random() * STALLS_MS.length)] ?? 1 },
      });
    }
  }
  return { cues, hold };
}
