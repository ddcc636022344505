/**
 * The search decides what the loop sees of time, but the numbers that the program itself reads from
 * the clock or from a random source are concrete. Probes are extra runs that vary those numbers. If
 * one prints something new, the search has not covered the program.
 */
import { SCHEDULE_VERSION, type Schedule, type StallPoint } from '../core/schedule.ts';

export interface Probe {
  readonly schedule: Schedule;
  readonly cost: number;
}

/** From an everyday hiccup to longer than any timeout that a program would test for. */
const STALLS = [1, 3, 21, 1000, 100_000_000];
const EARLY_PLACES = 6;

/** Stalls before the first and last of the default run's `reads`, and before early timer passes. */
export function clockProbes(reads: number): Probe[] {
  const early = Array.from({ length: EARLY_PLACES }, (_, index) => index + 1);
  const occurrences = new Set([...early.filter((read) => read < reads), Math.max(reads, 1)]);
  const places: [StallPoint, number][] = [
    ...[...occurrences].map((read): [StallPoint, number] => ['clock-read', read]),
    ...early.slice(0, 3).map((pass): [StallPoint, number] => ['timers-phase', pass]),
  ];
  return STALLS.flatMap((ms) =>
    places.map(([before, occurrence]) => ({
      cost: ms,
      schedule: {
        version: SCHEDULE_VERSION,
        departures: [{ kind: 'stall', before, occurrence, ms }],
      },
    })),
  );
}
