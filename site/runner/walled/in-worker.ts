import type { LoopReply, LoopRunner } from '../loop-request.ts';
import { runWalled } from './run-walled.ts';
import { fromSlices } from './slices.ts';

/** Calls the loop in a fresh walled worker, loading it on first use. */
export const inWorker: LoopRunner = async (name, program, options, signal) => {
  const { default: script } = await import('./loop-worker.ts?script');
  const reply = await runWalled<{ trace?: string[] }>(
    script,
    { name, program, options },
    { signal },
  );
  const trace = reply.trace && (await fromSlices(reply.trace, signal));
  return (trace ? { ...reply, trace } : reply) as LoopReply<typeof name>;
};
