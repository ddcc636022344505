import type { Departure, Schedule } from '../core/schedule.ts';
import type { TraceEvent } from '../core/trace.ts';

const MAX_CLAUSES = 3;

/** What has to happen for a schedule to be followed, as a clause, read off the trace of its run. */
export function describeDepartures({ departures }: Schedule, trace: readonly TraceEvent[]): string {
  const stalls = trace.flatMap((event, index) => (event.type === 'stalled' ? [index] : []));
  const clauses = departures.map((departure) =>
    departure.kind === 'stall'
      ? `the main thread stalls for ${departure.ms} ms ${placeOfStall(departure.before, trace, stalls.shift())}`
      : describeDelivery(departure, trace),
  );
  const distinct = [...new Set(clauses)];
  const more = distinct.length > MAX_CLAUSES ? ', and more' : '';
  return distinct.slice(0, MAX_CLAUSES).join(', and then ') + more;
}

function placeOfStall(point: string, trace: readonly TraceEvent[], index = 0): string {
  const line = trace[index]?.line ?? 0;
  if (line > 0) return `just before line ${line}`;
  const after = trace
    .slice(0, index)
    .findLast(({ type }) => type === 'slept' || type === 'finished');
  const phase = trace.slice(0, index).findLast((event) => event.type === 'phase');
  if (point === 'timer-start') return "just before an interval's round";
  if (phase?.iteration === 0) return 'before the loop first checks its timers';
  const where = point === 'poll-phase' ? 'poll' : 'the timers phase';
  return after?.type === 'slept'
    ? `as it wakes at ${after.time} ms`
    : `before ${where} of iteration ${phase?.iteration ?? 1}`;
}

function describeDelivery(
  departure: Exclude<Departure, { kind: 'stall' }>,
  trace: readonly TraceEvent[],
): string {
  if (departure.kind === 'report-descriptors') {
    return `the kernel reports the sockets of iteration ${departure.iteration} in another order`;
  }
  const names = departure.jobs.map((job) => nameOfJob(job, trace));
  if (departure.kind === 'apply-effects') {
    return names.length === 0
      ? 'a pool thread is slow to reach its file'
      : `${names.join(', then ')} reaches its file first`;
  }
  if (names.length === 0)
    return `the pool has nothing ready for poll in iteration ${departure.iteration}`;
  return names.length === 1
    ? `${names[0]} finishes first`
    : `the pool finishes ${names.join(', then ')}`;
}

/** One line can start many jobs, and then only their numbers tell them apart. */
function nameOfJob(job: number, trace: readonly TraceEvent[]): string {
  const submissions = trace.filter((event) => event.type === 'jobSubmitted');
  const own = submissions.find((event) => event.job === job);
  if (own === undefined) return `job ${job}`;
  const onLine = [
    ...new Set(submissions.filter(({ line }) => line === own.line).map((each) => each.job)),
  ];
  const which = onLine.length > 1 ? ` number ${onLine.indexOf(job) + 1}` : '';
  return own.line > 0 ? `${own.api}${which} on line ${own.line}` : `${own.api} (job ${job})`;
}
