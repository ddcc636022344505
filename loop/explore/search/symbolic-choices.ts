import {
  type Choices,
  type EffectPoint,
  type EntryKind,
  type Instant,
  type JobInFlight,
  later,
  POOL_DESCRIPTOR,
  type PoolJobs,
  type PoolPoll,
  type Reports,
  type StateSource,
} from '../../core/choices.ts';
import type { LibuvSwitches } from '../../core/profile/libuv.ts';
import type { KernelPoint, StallPoint } from '../../core/schedule.ts';
import { EVERYTHING, type FileAccess, PROGRAM, type Touches } from '../../core/touches.ts';
import { FileEffects } from './file-effects.ts';
import type { Findings } from './findings.ts';
import type { Path } from './path.ts';
import { SymbolicClock } from './symbolic-clock.ts';
import { Turns } from './turns.ts';
import { LoopState } from './visited.ts';

/** Answers the loop's questions along one path of the search, and prices each answer. */
export class SymbolicChoices implements Choices {
  busy = 0;
  readonly touches: Touches | undefined;
  protected readonly clock: SymbolicClock;
  /** The poll in progress, and the moment at which it saw the pool. */
  private iteration = 0;
  private polledAt: Instant;
  /** A job whose early finish `sleep` has already priced. */
  private waker: JobInFlight | undefined;
  protected readonly path: Path;
  private readonly switches: LibuvSwitches;
  private readonly findings: Findings;
  private readonly effects: FileEffects;
  private readonly turns: Turns;

  constructor(path: Path, switches: LibuvSwitches, findings: Findings) {
    this.path = path;
    this.switches = switches;
    this.findings = findings;
    this.clock = new SymbolicClock(path);
    this.polledAt = this.clock.now;
    this.effects = new FileEffects(path, findings);
    this.turns = new Turns(path);
    this.touches = path.isPruned ? touchesFor(path, this.turns, findings) : undefined;
    path.history.begin('main');
  }

  get elapsed(): number {
    return this.clock.elapsed;
  }

  now(point?: StallPoint): Instant {
    this.touches?.reorder(this.clock, point ? 'write' : 'read');
    // The program needs a number, not an unknown, so stalls before its reads are left to probes.ts.
    if (point !== undefined && point !== 'clock-read') this.clock.mayStall(point);
    return this.clock.now;
  }

  isBefore(a: Instant, b: Instant): boolean {
    return this.clock.isBefore(a, b);
  }

  spend(ms: number): void {
    this.touches?.reorder(this.clock);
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
    const mayEnd = poll.horizon !== undefined && !(options.length > 0 && this.endingIsIdle(poll));
    const job = options[this.allJoin(poll) ? 0 : this.path.choose(options.length + Number(mayEnd))];
    const usual =
      job === finishable[0] &&
      finishable.every(({ due, isLatecomer }) => due === undefined && !isLatecomer);
    this.path.record({ type: 'job', iteration: poll.iteration, job: job?.id, usual });
    this.priceLateness(job, poll);
    return job;
  }

  jobFinishes(job: JobInFlight): void {
    const { due } = job;
    if (due && job !== this.waker && this.isBefore(this.polledAt, due))
      this.lose(this.polledAt, due);
    this.waker = undefined;
  }

  nextEffect(jobs: readonly JobInFlight[], point: EffectPoint): JobInFlight | undefined {
    return this.effects.next(jobs, point);
  }

  filesUsed(files: readonly FileAccess[], pool: PoolJobs): void {
    if (pool.isCrowded) this.findings.addTangle();
    if (files.length > 0)
      for (const job of pool.inFlight) this.findings.addOverlap(files, job.files);
  }

  syncCallMade(files: readonly FileAccess[]): void {
    this.effects.syncCall(files);
  }

  report(ready: readonly number[], iteration: number, known: Reports): readonly number[] {
    this.polledAt = this.clock.now;
    const heard = ready.filter((id) => !known.get(id)?.silent);
    const arrived = this.switches.loopbackMayLag ? this.withoutLaggards(heard, known) : heard;
    const descriptors = [
      ...ready.filter((id) => !heard.includes(id)),
      ...this.turns.order(arrived, (id) => known.get(id)?.after),
    ];
    if (`${descriptors}` !== `${ready}`)
      this.path.record({ type: 'report', iteration, descriptors });
    return descriptors;
  }

  kernelVaries(before: KernelPoint, occurrence: number): boolean {
    if (this.path.choose(2) === 0) return false;
    this.path.record({ type: 'kernel', before, occurrence });
    // A late read changes the loop's state. The other two do not, so they go into the history, to
    // keep this path from merging with the usual one.
    if (before !== 'socket-read') this.path.continued(`${before} ${occurrence}`);
    return true;
  }

  entered(kind: EntryKind, id: number, given?: object): void {
    const subject = kind === 'job' || this.path.trustsSockets ? given : undefined;
    if (kind === 'drain' || kind === 'held-write') this.path.continued(`${kind} ${id}`);
    else {
      this.path.entered(`${kind} ${id}`, subject);
      this.turns.touch(subject ?? PROGRAM, 'write');
    }
  }

  checkpoint(place: string, state: StateSource): void {
    this.path.checkpoint(() => this.snapshot(new LoopState(`${place} ${this.busy}`), state));
  }

  protected snapshot(snapshot: LoopState, state: StateSource): LoopState {
    state.writeState(snapshot);
    snapshot.value(this.effects.state);
    snapshot.clock(this.clock.now);
    return snapshot;
  }

  /** Whether the next poll would offer just what this one does, with nothing run in between. */
  private endingIsIdle({ jobs }: PoolPoll): boolean {
    if (!this.path.isPruned || !jobs.isAllThatIsLeft) return false;
    const takesTime = jobs.running.some(({ due }) => due !== undefined);
    return !takesTime && jobs.justSent().every((job) => this.effects.isAsleep(job));
  }

  /** Whether the program waits for all the jobs at once, and cannot run until the last has ended. */
  private allJoin({ jobs }: PoolPoll): boolean {
    const { path, findings } = this;
    if (!path.isPruned || findings.joinsFail || !jobs.isAllThatIsLeft) return false;
    let tally: object | undefined;
    for (const job of jobs.inFlight) {
      const own = job.joins?.();
      tally ??= own;
      if (own === undefined || own !== tally) return false;
      if (findings.variesAll || findings.covers(job.files)) return false;
    }
    return true;
  }

  /** Network traffic may miss a poll, unless something that is reported must come after it. */
  private withoutLaggards(ready: readonly number[], known: Reports): number[] {
    const arrived: number[] = [];
    for (const id of ready.toReversed()) {
      const isTraffic = id !== POOL_DESCRIPTOR && !known.get(id)?.certain;
      const mayLag = isTraffic && !arrived.some((other) => known.get(other)?.after === id);
      if (!mayLag || this.path.choose(2) === 0) arrived.unshift(id);
    }
    return arrived;
  }

  /**
   * Charges for a job that this poll passes over although the main thread was busy for long enough
   * for it to finish, or to reach its file. The cost is the time by which it is overdue.
   */
  private priceLateness(chosen: JobInFlight | undefined, poll: PoolPoll): void {
    if (chosen && chosen.due === undefined) return;
    const passedOver = poll.jobs.running.filter(
      (job) => job !== chosen && job.busySince < poll.busy,
    );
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

function touchesFor(path: Path, turns: Turns, findings: Findings): Touches {
  const { history } = path;
  return {
    touch(thing, use = 'write') {
      history.touch(thing, use);
      turns.touch(thing, use);
    },
    reorder: (queue, use = 'write') => turns.touch(queue, use),
    turnBegins(descriptor) {
      history.end();
      turns.begin(descriptor);
      if (descriptor === POOL_DESCRIPTOR) turns.touch(PROGRAM, 'write');
    },
    returned() {
      history.end();
      turns.end();
    },
    keepsListsAside: findings.listsReturn,
    listReturns: () => findings.addReturningList(),
    joined(tally) {
      // A step of its own, so that it does not show which job came last.
      if (!history.isInProgram) history.begin('joined');
      history.touch(tally, 'read');
    },
    distrustTracking() {
      history.touch(EVERYTHING, 'write');
      turns.touch(EVERYTHING, 'write');
      path.trustsSockets = false;
    },
    joinFailed: () => findings.addFailedJoin(),
    pathsMislead: () => findings.addTangle(),
  };
}

function quickFirst(a: JobInFlight, b: JobInFlight): number {
  return Number(a.due !== undefined) - Number(b.due !== undefined);
}
