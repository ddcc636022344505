/**
 * A busy machine stalls plain runs too. Counted as plain, such a run would make a costly order
 * accepted, or even ordinary, by luck. So it is counted with the provoked ones.
 */
import { FRAGILE_COST, RACE_COST } from '../../loop/core/orders.ts';
import type { PreloadReport } from './preload/protocol.ts';

export interface RunConditions {
  /** What the loop says the run's order costs; undefined if it does not list it. */
  readonly cost: number | undefined;
  /** The share of all plain runs that printed the same. */
  readonly share: number;
  /** Undefined for a run that was not watched. */
  readonly report: PreloadReport | undefined;
}

/** Chance stalls on a busy machine do not add up to this share of runs for one order. */
const HABIT = 0.25;

/** Enough to tell whether an order turns up in a tenth of the runs. */
export const TELLING_RUNS = 40;

/** A run with no report of its wait for a core may have waited for any time. */
export function hadItsCore(report: PreloadReport | undefined, toleratedMs: number): boolean {
  return (report?.waitedMs ?? Number.POSITIVE_INFINITY) <= toleratedMs;
}

export function wasStalled({ cost, share, report }: RunConditions): boolean {
  const { cpuMs = 0 } = report ?? {};
  if (cost === undefined) return share < HABIT && !hadItsCore(report, FRAGILE_COST);
  if (cost <= RACE_COST) return false;
  // Code takes no time in the loop, but real work can cause a costly order with no stall.
  if (cpuMs >= cost && share >= 0.5) return false;
  return !(hadItsCore(report, cost / 2) && (cpuMs >= cost / 2 || share >= HABIT));
}
