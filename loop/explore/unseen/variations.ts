/** The runs by which the search asks whether a value matters. */
import type { Draws, Variation } from '../../core/variation.ts';
import { EPOCH } from '../../node/base/clock.ts';

export interface Trial {
  readonly variation: Variation;
  /** Whether its values lie at an end of the range that real runs can have. */
  readonly isExtreme: boolean;
}

const DAY = 86_400_000;
/** Sunday 1 January 2023 at midnight, and the last second of Saturday 31 December 2033. */
const EARLIEST = 1_672_531_200_000;
const LATEST = 2_019_686_399_000;
/** Longer than any timeout that a program would test for. */
const LONGEST_LAG = 100_000_000;
/** No machine starts Node in less. A slow start is a lag like any other. */
const QUICKEST_STARTUP = 5;

export const EXTREME_DRAWS: readonly Draws[] = ['low', 'high', 'low-high', 'high-low'];

/** Everything at one end, and at the other. A program that neither disturbs needs no more trials. */
export const LOW: Variation = { draws: 'low', clock: { epoch: EPOCH + 1111, stampGrain: 16 } };
export const HIGH: Variation = { draws: 'high', clock: { epoch: LATEST, stampLag: 1001 } };

export function valueTrials(only?: string): Trial[] {
  return [...EXTREME_DRAWS, 1, 2, 3, 4, 5, 6, 7, 8].map((draws) => ({
    variation: { draws, ...(only !== undefined && { only }) },
    isExtreme: typeof draws === 'string',
  }));
}

/** Each busy-wait is as short, by the loop's clock, as it can be. */
export const SHORT_WAITS: Variation = { clock: { isLateInMs: () => false } };

const someDate = (index: number): number => EPOCH + index * (123 * DAY + 26_345_677);

/** Other dates, which change nothing that the loop sees. */
export const DATE_TRIALS: readonly Trial[] = [
  ...[EARLIEST, LATEST].map((epoch) => ({ variation: { clock: { epoch } }, isExtreme: true })),
  { variation: { clock: { stampGrain: 16 } }, isExtreme: true },
  { variation: { clock: { startup: QUICKEST_STARTUP } }, isExtreme: true },
  ...[1, 2, 3].map((index) => ({
    variation: { clock: { epoch: someDate(index), stampLag: index } },
    isExtreme: false,
  })),
];

/** Other timings as well: timers that look early, and from a hiccup to a day between readings. */
export const CLOCK_TRIALS: readonly Trial[] = [
  ...DATE_TRIALS,
  ...[
    () => false,
    (visit: number) => visit % 2 === 0,
    (visit: number) => visit % 2 === 1,
    (visit: number) => visit < 2,
    (visit: number) => visit < 4,
  ].map((isLateInMs) => ({ variation: { clock: { isLateInMs } }, isExtreme: true })),
  ...[1, 3, 21, 1000, LONGEST_LAG].map((lag, index) => ({
    variation: { clock: { lag, stampLag: lag, epoch: someDate(index + 4) } },
    isExtreme: lag === LONGEST_LAG,
  })),
];
