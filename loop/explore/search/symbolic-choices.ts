import {
  type Choices,
  conflict,
  type EffectPoint,
  type EntryKind,
  type FileAccess,
  type Instant,
  type JobInFlight,
  later,
  POOL_DESCRIPTOR,
  type PoolPoll,
  type Reports,
  type StateSource,
} from '../../core/choices.ts';
import type { LibuvSwitches } from '../../core/profile/libuv.ts';
import type { KernelPoint, StallPoint } from '../../core/schedule.ts';
import type { Path } from './path.ts';
import { SymbolicClock } from './symbolic-clock.ts';
import { LoopState } from './visited.ts';

/**
 * Whether two jobs, or a job and a synchronous call, have `found` themselves using one file at
 * once, and whether this search varies which gets there first (`searched`).
 */
export interface Contention {
  found: boolean;
  readonly searched: boolean;
}

/** Answers the loop's questions along one path of the search, and prices each answer. */
export class SymbolicChoices implements Choices {
  busy = 0;
  protected readonly clock: SymbolicClock;
  /** The poll in progress, and the moment at which it saw the pool. */
  private iteration = 0;
  private polledAt: Instant;
  /** A job whose early finish `sleep` has already priced. */
  private waker: JobInFlight | undefined;
  protected readonly path: Path;
  private readonly switches: LibuvSwitches;
  private readonly contention: Contention;

  constructor(path: Path, switches: LibuvSwitches, contention: Contention) {
    this.path = path;
    this.switches = switches;
    this.contention = contention;
    this.clock = new SymbolicClock(path);
    this.polledAt = this.clock.now;
  }

  get elapsed(): number {
    return this.clock.elapsed;
  }

  now(point?: StallPoint): Instant {
    // The program needs a number, not an unknown, so stalls before its reads are left to probes.ts.
    if (point !== undefined && point !== 'clock-read') this.clock.mayStall(point);
    return this.clock.now;
  }

  isBefore(a: Instant, b: Instant): boolean {
    return this.clock.isBefore(a, b);
  }

  spend(ms: number): void {
    this.busy += ms;
    this.clock.spend(ms);
  }

  sleep(until: Instant, poll: PoolPoll, waker: JobInFlight | undefined): void {
    const from = this.clock.now;
    const to = waker?.due ? this.clock.wakeBy(until) : this.clock.wakeAt(until);
    if (waker?.due) {
      this.path.record({ type: 'wait', iteration: poll.iteration, from, to });
      this.lose(to, waker.due);
      this.waker = waker;
    }
    // Sleeping past the moment at which a job should have finished is lost time.
    const dues = poll.jobs.running.flatMap((job) => (job === waker ? [] : (job.due ?? from)));
    const [first] = dues;
    if (first) {
      const due = dues.reduce((a, b) => (this.isBefore(b, a) ? b : a), first);
      const overdueFrom = this.isBefore(due, from) ? from : due;
      if (overdueFrom === from || this.isBefore(overdueFrom, to)) this.lose(overdueFrom, to);
    }
    if (!waker && this.switches.timerSlack > 0) this.clock.oversleep(this.switches.timerSlack);
  }

  nextJob(poll: PoolPoll): JobInFlight | undefined {
    if (poll.iteration !== this.iteration) this.polledAt = this.clock.now;
    if (poll.isTakingJobs && poll.horizon) this.polledAt = poll.horizon;
    this.iteration = poll.iteration;
    const finishable = poll.jobs.finishable();
    const options = [...finishable.toSorted(quickFirst), ...poll.jobs.overtaking()];
    const mayEnd = poll.horizon !== undefined;
    const job = options[this.path.choose(options.length + Number(mayEnd))];
    const usual =
      job === finishable[0] &&
      finishable.every(({ due, isLatecomer }) => due === undefined && !isLatecomer);
    this.path.record({ type: 'job', iteration: poll.iteration, job: job?.id, usual });
    this.priceLateness(finishable, job, poll);
    return job;
  }

  jobFinishes(job: JobInFlight): void {
    const { due } = job;
    if (due && job !== this.waker && this.isBefore(this.polledAt, due))
      this.lose(this.polledAt, due);
    this.waker = undefined;
  }

  nextEffect(jobs: readonly JobInFlight[], point: EffectPoint): JobInFlight | undefined {
    const usual = point.before === 'poll' ? jobs[0] : undefined;
    if (!this.contention.searched) return usual;
    const options = point.before === 'poll' ? [...jobs, undefined] : [undefined, ...jobs];
    const job = options[this.path.choose(options.length)];
    this.path.record({ type: 'effect', point, job: job?.id, usual: job === usual });
    if (job) this.path.entered(`effect ${point.before === 'poll' ? '' : point.occurrence}`, job.id);
    return job;
  }

  filesUsed(files: readonly FileAccess[], others: Iterable<JobInFlight>): void {
    if (this.contention.found || files.length === 0) return;
    for (const job of others) this.contention.found ||= conflict(files, job.files);
  }

  report(ready: readonly number[], iteration: number, known: Reports): readonly number[] {
    this.polledAt = this.clock.now;
    const isTraffic = (id: number): boolean => id !== POOL_DESCRIPTOR && !known.get(id)?.certain;
    const descriptors = ready.filter((id) => known.get(id)?.silent);
    const left = ready.filter((id) => !descriptors.includes(id));
    while (left.length > 0) {
      const restMayLag = this.switches.loopbackMayLag && left.every(isTraffic);
      const options = left.filter((id) => !left.includes(known.get(id)?.after ?? -1));
      const next = options[this.path.choose(options.length + Number(restMayLag))];
      if (next === undefined) break;
      descriptors.push(...left.splice(left.indexOf(next), 1));
    }
    if (`${descriptors}` !== `${ready}`)
      this.path.record({ type: 'report', iteration, descriptors });
    return descriptors;
  }

  kernelVaries(before: KernelPoint, occurrence: number): boolean {
    if (this.path.choose(2) === 0) return false;
    this.path.record({ type: 'kernel', before, occurrence });
    // A late read changes the loop's state. The other two do not, so they go into the history, to
    // keep this path from merging with the usual one.
    if (before !== 'socket-read') this.path.entered(before, occurrence);
    return true;
  }

  entered(kind: EntryKind, id: number): void {
    this.path.entered(kind, id);
  }

  checkpoint(place: string, state: StateSource): void {
    this.path.checkpoint(() => this.snapshot(new LoopState(`${place} ${this.busy}`), state));
  }

  protected snapshot(snapshot: LoopState, state: StateSource): LoopState {
    state.writeState(snapshot);
    snapshot.clock(this.clock.now);
    return snapshot;
  }

  /**
   * Charges for a job that this poll passes over although the main thread was busy for long enough
   * for it to finish. The cost is the time by which it is overdue.
   */
  private priceLateness(
    finishable: readonly JobInFlight[],
    chosen: JobInFlight | undefined,
    poll: PoolPoll,
  ): void {
    if (chosen && chosen.due === undefined) return;
    const passedOver = finishable.filter((job) => job !== chosen && job.busySince < poll.busy);
    const [late] = passedOver.sort((a, b) => quickFirst(a, b) || a.busySince - b.busySince);
    if (late === undefined) return;
    const busyFrom = later(this.polledAt, late.busySince - poll.busy);
    const from = late.due && this.isBefore(busyFrom, late.due) ? late.due : busyFrom;
    const to = chosen?.due && this.isBefore(chosen.due, this.polledAt) ? chosen.due : this.polledAt;
    if (this.isBefore(from, to)) this.lose(from, to);
  }

  /** Adds the time between two instants to the path's cost. */
  private lose(from: Instant, to: Instant): void {
    this.path.update((timings) => timings.losing(from, to));
  }
}

function quickFirst(a: JobInFlight, b: JobInFlight): number {
  return Number(a.due !== undefined) - Number(b.due !== undefined);
}
