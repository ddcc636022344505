import type { Program } from '../../../loop/core/program.ts';
import type { LoopAnswer, LoopRequest } from '../loop-request.ts';
import { runWalled, type WalledOptions } from './run-walled.ts';
import { fromSlices } from './slices.ts';

/** Calls one of the loop's functions somewhere outside the page. */
export type CallLoop = <Name extends LoopRequest['name']>(
  name: Name,
  program: Program,
  options: LoopRequest['options'],
  limits?: WalledOptions,
) => Promise<LoopAnswer<Name>>;

/** Calls the loop in a fresh walled worker, loading it on first use. */
export const callLoop: CallLoop = async (name, program, options, limits) => {
  const { default: script } = await import('./loop-worker.ts?script');
  const answer = await runWalled<{ trace?: string[] }>(script, { name, program, options }, limits);
  const trace = answer.trace && (await fromSlices(answer.trace, limits?.signal));
  return (trace ? { ...answer, trace } : answer) as LoopAnswer<typeof name>;
};
