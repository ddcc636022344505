import type { SearchOptions } from '../../loop/core/orders.ts';
import type { Program } from '../../loop/core/program.ts';
import type { RunOptions } from '../../loop/core/run.ts';
import type * as loop from '../../loop/index.ts';
import { runWalled, type WalledOptions } from './run-walled.ts';

type Name = 'simulate' | 'findOrders';

export interface LoopRequest {
  readonly name: Name;
  readonly program: Program;
  readonly options: RunOptions & SearchOptions;
}

/** Calls one of the loop's functions somewhere outside the page. */
export type CallLoop = <Called extends Name>(
  name: Called,
  program: Program,
  options: LoopRequest['options'],
  limits?: WalledOptions,
) => Promise<ReturnType<(typeof loop)[Called]>>;

/** Calls the loop in a fresh walled worker, loading it on first use. */
export const callLoop: CallLoop = async (name, program, options, limits) => {
  const { default: script } = await import('./loop-job.ts?script');
  return runWalled(script, { name, program, options }, limits);
};
