/**
 * The poll phase has no queue. It sleeps in the kernel for no longer than its timeout, takes one
 * batch of whatever is ready by then, and calls it back. What becomes ready later must wait for the
 * next iteration.
 */
import type { Instant } from '../core/choices.ts';
import type { PollReason } from '../core/trace.ts';
import type { Tracer } from '../core/tracer.ts';
import type { Batch, Kernel } from './kernel.ts';

export interface PollTimeout {
  readonly reason: PollReason;
  /** When the next timer is due, if the reason is `timer`. */
  readonly deadline?: Instant;
}

/** Sleeps, if that is safe, and returns what is ready: sockets, and the pool's finished jobs. */
export function waitForBatch(
  kernel: Kernel,
  { reason, deadline }: PollTimeout,
  tracer: Tracer | undefined,
): Batch | undefined {
  const now = kernel.now();
  const maySleep = reason === 'timer' || reason === 'no-timer';
  const until = maySleep ? deadline : now;
  tracer?.emit({ type: 'polled', reason, timeout: until ? Math.max(0, until.ms - now.ms) : null });
  // The timeout is only a limit: any event ends the sleep. With no timer, only an event can.
  return kernel.wait(until);
}

export function runBatch(batch: Batch): void {
  for (const watcher of batch) watcher.onReady();
}
