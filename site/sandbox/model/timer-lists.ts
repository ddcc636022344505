import type { TraceEvent } from '../../../loop/core/trace.ts';
import { type Lifespan, Lifespans } from './lifespans.ts';
import { NEVER, type TracedTask } from './lifetimes.ts';

/** One of Node's lists, for as long as it keeps one place among the others. */
export interface TimerList extends Lifespan {
  readonly delay: number;
  readonly expiry: number;
  /** Every timer that ever had this delay, in the order in which they were started. */
  readonly timers: Lifespans<TracedTask>;
}

/** In the order in which Node takes them: by expiry, and among equals by age. */
export function timerListsOf(
  trace: readonly TraceEvent[],
  tasks: Iterable<TracedTask>,
): TimerList[] {
  const byDelay = new Map<number, TracedTask[]>();
  for (const task of tasks) {
    if (task.delay === undefined) continue;
    if (!byDelay.has(task.delay)) byDelay.set(task.delay, []);
    byDelay.get(task.delay)?.push(task);
  }
  const lists: TimerList[] = [];
  const latest = new Map<number, TimerList>();
  trace.forEach((event, at) => {
    if (event.type !== 'timerList') return;
    const { delay, expiry } = event;
    const before = latest.get(delay);
    if (before) before.to = Math.min(before.to, at);
    if (expiry === null) return;
    const timers = before?.timers ?? new Lifespans(byDelay.get(delay) ?? []);
    // A new list is traced just after the timer that it is made for, and is shown with it.
    const from = before?.to === at ? at : at - 1;
    const list = { delay, expiry, timers, from, to: NEVER };
    lists.push(list);
    latest.set(delay, list);
  });
  return lists.sort((a, b) => a.expiry - b.expiry);
}
