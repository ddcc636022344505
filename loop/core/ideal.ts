/** What the ideal run does where a real one has a choice. */
import type { JobInFlight, PoolPoll } from './choices.ts';

/**
 * Code takes no time, but a loop that turns and turns without sleeping would then never reach its
 * next timer. Real Node makes about half as many turns in a millisecond.
 */
export const TURNS_PER_MS = 1000;

/**
 * The job that ends first in this poll, other than `except`. A file call takes no time, so it wins.
 */
export function firstToFinish(poll: PoolPoll, except?: number): JobInFlight | undefined {
  let first: JobInFlight | undefined;
  let limit = (poll.horizon?.ms ?? Infinity) + 1;
  for (const job of poll.jobs.finishable()) {
    // A job submitted during this poll can finish in it only if some time has passed since.
    if (job.id === except || (job.isLatecomer && job.busySince === poll.busy)) continue;
    if (job.due === undefined) return job;
    if (job.due.ms < limit) [first, limit] = [job, job.due.ms];
  }
  return first;
}
