/**
 * In a search the loop's clock is an unknown, but a program that calls `Date.now()` gets one fixed
 * number. Probes are extra runs that vary that number, or hold a job back for very long. If one
 * prints something new, the search has not covered the program.
 */
import {
  type Departure,
  SCHEDULE_VERSION,
  type Schedule,
  type StallPoint,
} from '../core/schedule.ts';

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

/**
 * Holds one job back for `rounds` turns of the loop. A program that watches the clock while it waits
 * is then tried with a day passing as well, halfway through its `reads`.
 */
export function longWait(job: number, rounds: number, reads = 0): Schedule {
  const departures: Departure[] = [{ kind: 'hold-job', job, until: rounds }];
  const stall = { kind: 'stall', before: 'clock-read', ms: Math.max(...STALLS) } as const;
  if (reads > 0) departures.push({ ...stall, occurrence: Math.ceil(reads / 2) });
  return { version: SCHEDULE_VERSION, departures };
}
