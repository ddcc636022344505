import type { SimulatedNode } from './simulated-node.ts';

/** Counts that show, when two are compared, what a process did in between. */
export interface Activity {
  /** A hash of the learner's code that has run since the look before. */
  readonly path: number;
  /** How many things the harness has done. */
  readonly effects: number;
  /** Trips that have been sent to the pool. */
  readonly poolMoves: number;
  /** Timers and immediates that have yet to fire. */
  readonly waiting: number;
  readonly lastTimer: number;
}

export function activityOf({ language, loop, timers }: SimulatedNode): Activity {
  const { path, effects } = language.footprint;
  language.footprint.path = 0;
  return { path, effects, poolMoves: loop.pool.tripsSent, ...timers.census() };
}
