/**
 * Slows pool jobs down by handing them to libuv late. To the program that is a thread that took
 * the job and then lost its core, so a held job has to count as occupying a thread: a later job
 * overtakes it only while the pool would have had another one free. Completions still come
 * through libuv, in the poll phase.
 */

export interface HeldJob {
  /** Hands it to libuv. `delivered` is to be called as its completion reaches JavaScript. */
  readonly start: (delivered: () => void) => unknown;
  /** What its caller gets when it is held. */
  readonly placeholder: () => unknown;
  /** A host lookup. These may take only half of the threads. */
  readonly slow?: boolean;
}

interface Entry {
  readonly number: number;
  readonly job: HeldJob;
  state: 'held' | 'released' | 'started-late' | 'started';
}

const DEFAULT_POOL_SIZE = 4;

export class HeldJobs {
  /** In the order of submission, until delivered. */
  private readonly outstanding = new Set<Entry>();
  /** Those that wait for a free thread, in the order of release. */
  private readonly released = new Set<Entry>();
  private submitted = 0;
  private threads: number | undefined;
  private readonly keepAlive: (holding: boolean) => void;
  private readonly abandon: () => never;

  constructor(keepAlive: (holding: boolean) => void, abandon: () => never) {
    this.keepAlive = keepAlive;
    this.abandon = abandon;
  }

  submit(job: HeldJob, hold: boolean): unknown {
    const entry: Entry = { number: ++this.submitted, job, state: 'started' };
    this.threads ??= leastPoolSize();
    this.outstanding.add(entry);
    if (!hold && this.hasThread(entry)) {
      try {
        return this.start(entry);
      } catch (error) {
        this.outstanding.delete(entry);
        throw error;
      }
    }
    entry.state = hold ? 'held' : 'released';
    if (!hold) this.released.add(entry);
    this.keepAlive(true);
    return job.placeholder();
  }

  release(number: number): void {
    for (const entry of this.outstanding) {
      if (entry.number !== number || entry.state !== 'held') continue;
      entry.state = 'released';
      this.released.add(entry);
    }
    this.startReleased();
  }

  private start(entry: Entry): unknown {
    return entry.job.start(() => {
      this.outstanding.delete(entry);
      if (this.released.size > 0) this.startReleased();
    });
  }

  private startReleased(): void {
    for (const entry of this.released) {
      if (!this.hasThread(entry)) continue;
      this.released.delete(entry);
      entry.state = 'started-late';
      try {
        this.start(entry);
      } catch {
        // Its caller should have seen this error, and has long since returned.
        this.abandon();
      }
    }
    this.keepAlive(
      [...this.outstanding].some(({ state }) => state === 'held' || state === 'released'),
    );
  }

  /** Jobs start first in, first out. If no earlier job was held, libuv keeps that order itself. */
  private hasThread(entry: Entry): boolean {
    const all = [...this.outstanding];
    const earlier = all.slice(0, all.indexOf(entry));
    if (earlier.every(({ state }) => state === 'started')) return true;
    const threads = this.threads ?? 1;
    const lookups = entry.job.slow ? earlier.filter(({ job }) => job.slow).length : 0;
    return earlier.length < threads && lookups < threads / 2;
  }
}

/** A program may set the variable too late for libuv to see it, so the smaller size is assumed. */
function leastPoolSize(): number {
  const asked = process.env.UV_THREADPOOL_SIZE;
  if (asked === undefined) return DEFAULT_POOL_SIZE;
  return Math.max(1, Math.min(DEFAULT_POOL_SIZE, Number.parseInt(asked, 10) || 1));
}
