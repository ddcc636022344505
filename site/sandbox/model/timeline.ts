import type { Queue } from '../../../loop/core/trace.ts';
import { ms } from '../../shared/words.ts';
import { countUpTo } from './lifespans.ts';
import { shortName } from './names.ts';
import type { Playback } from './playback.ts';

/** `left` and `right` run from 0 to 1. */
export interface Bar {
  readonly left: number;
  right: number;
  readonly tone: Queue | 'asleep' | 'stalled';
  label: string;
}

/** Thinner bars than this are merged, so a long trace draws no more than a short one. */
const THINNEST = 1 / 400;
const MAX_THREADS = 16;

function add(bars: Bar[], bar: Bar): void {
  const last = bars.at(-1);
  if (last && bar.right - last.left < THINNEST * 2) {
    last.right = Math.max(last.right, bar.right);
    last.label = '';
  } else bars.push(bar);
}

/**
 * The threads over time. Code takes no virtual time, so on the clock alone most callbacks would
 * have no width: part of the axis is shared out among the events, and the rest among the ms.
 */
export class Timeline {
  readonly main: Bar[] = [];
  /** By thread number, up to the highest that had a job. */
  readonly pool: Bar[][] = [];
  /** The place of each step. */
  readonly places: number[];
  private readonly playback: Playback;

  constructor(playback: Playback) {
    this.playback = playback;
    // By the loop's clock, since a pool thread's event may carry an earlier time.
    this.places = playback.steps.map((event) => this.place(event, playback.clock[event]));
    this.addMainThread();
    this.addPool();
  }

  stepAt(place: number): number {
    return Math.max(0, countUpTo(this.places, place) - 1);
  }

  /** Where the clock shows a new time, no two closer than `gap`. */
  ticks(gap: number): { place: number; label: string }[] {
    const ticks = [{ place: 0, label: ms(0) }];
    let last = 0;
    this.playback.clock.forEach((time, at, clock) => {
      if (time === (clock[at - 1] ?? 0) || this.place(at) - last < gap) return;
      last = this.place(at);
      ticks.push({ place: last, label: ms(time) });
    });
    return ticks;
  }

  private place(event: number, time = this.playback.trace[event]?.time): number {
    const { trace, clock } = this.playback;
    if (time === undefined) return 1;
    const elapsed = clock.at(-1) ?? 0;

    // A pool thread's event is recorded when the loop notices it, which may be after it happened.
    const share = Math.min(event, countUpTo(clock, time)) / Math.max(1, trace.length - 1);
    const timeWeight = elapsed / (elapsed + 10) / 1.6;
    return elapsed === 0 ? share : share * (1 - timeWeight) + (time / elapsed) * timeWeight;
  }

  private addMainThread(): void {
    let busyUntil = -1;
    this.playback.trace.forEach((event, at) => {
      if (at <= busyUntil) return;
      const task = event.type === 'started' ? this.playback.taskOf(event) : undefined;
      if (task) {
        busyUntil = task.finished;
        const [left, right] = [this.place(at), this.place(task.finished)];
        add(this.main, { left, right, tone: task.queue, label: shortName(task) });
      } else if (event.type === 'slept' || event.type === 'stalled') {
        const tone = event.type === 'slept' ? 'asleep' : 'stalled';
        const [left, right] = [this.place(at - 1), this.place(at)];
        add(this.main, { left, right, tone, label: `${tone} ${ms(event.duration)}` });
      }
    });
  }

  private addPool(): void {
    for (const { thread, to, finished, api } of this.playback.lifetimes.trips) {
      if (thread === undefined || thread >= MAX_THREADS) continue;
      while (this.pool.length <= thread) this.pool.push([]);
      const bar = { left: this.place(to), right: this.place(finished), label: api };
      add(this.pool[thread] as Bar[], { ...bar, tone: 'poll' });
    }
  }
}
