export interface Polling {
  readonly interval: number;
  /** The CPU time of one check. */
  readonly cost: number;
}

/** The share of one core that checking takes. */
export const cpuShare = ({ interval, cost }: Polling): number => Math.min(1, cost / interval);

/** An answer is as likely to arrive at one point of an interval as at any other. */
export const meanLateness = ({ interval }: Polling): number => interval / 2;

/** The times of the checks, up to the first that finds the answer. */
export function checksUntil(arrival: number, { interval }: Polling): number[] {
  return Array.from({ length: Math.ceil(arrival / interval) + 1 }, (_, index) => index * interval);
}
