/**
 * Finds every order by running the program again and again, giving different answers to the seam's
 * questions. One sequence of answers is a path, and the paths that lose least time are run first.
 *
 * The search never picks a value for the clock. It treats each reading as an unknown, and keeps
 * only the constraints between readings (`timings.ts`). When the loop asks whether a timer is due,
 * the path forks only if the constraints allow both answers.
 *
 * Two paths merge when they have run the same callbacks and left the loop in the same state
 * (`visited.ts`). That is what keeps twelve timers from taking 3^12 paths. Checkers of timed
 * automata work the same way, and call such constraints, with their costs, priced zones.
 */
import { BOUNDS } from '../../core/bounds.ts';
import type { Stop } from '../../core/halt.ts';
import type { Schedule } from '../../core/schedule.ts';
import type { Variation } from '../../core/variation.ts';
import type { Session } from '../../node/session.ts';
import { Branches } from './branches.ts';
import { Findings } from './findings.ts';
import { StepNumbers } from './history.ts';
import { type Branch, type Explorer, PATH_ENDED, Path, type Postponed } from './path.ts';
import { SymbolicChoices } from './symbolic-choices.ts';
import { Timings } from './timings.ts';
import { Visited } from './visited.ts';
import { witness } from './witness.ts';

const MAX_WORK = 5_000_000;
const WORK_PER_REPLAY = 100;
/** However heavy the program, enough to settle its simplest race. */
const MIN_REPLAYS = 4;
export const MAX_ORDERS = 1000;
/** In replays. */
const LONG_SEARCH = 200;
const LOOKS_PER_REPORT = 1000;
const MAX_WITNESSES = 40;

/** An order that a path has printed. It is listed only after its schedule has been replayed. */
export interface Candidate {
  /** What tells its order from the others. */
  readonly key: string;
  readonly cost: number;
  readonly schedule: () => Schedule;
}

interface Ending {
  readonly key: string;
  readonly stop?: Stop | undefined;
  /** What the run met that the loop does not model. */
  readonly unseen?: readonly string[];
}

/** How a search runs its program. */
export interface Subject {
  /** One replay. */
  follow(path: Path, findings: Findings): Ending;
  /** Set if the way that it follows a path depends on the order of all the steps. */
  readonly needsEveryOrder?: boolean;
  /** The key of the one order that is wanted. The search ends once none of it can be cheaper. */
  readonly goal?: string | undefined;
  /** Whether there is no need to go on, given the orders so far. */
  isDone?(orders: Iterable<Candidate>): boolean;
}

export class Search implements Explorer {
  work = 0;
  replays = 0;
  /** Why the search is incomplete, if it is. */
  shortfall: string | undefined;
  /** If it is: every schedule that costs less than this was tried. */
  coveredBelow: number | undefined;
  readonly candidates = new Map<string, Candidate>();
  /**
   * The first paths to reach an end, whatever their orders. The trials in `unseen/` repeat them.
   */
  readonly witnesses: Candidate[] = [];
  /** For each unmodelled thing that was met, the first path to meet it. */
  readonly meeting = new Map<string, Candidate>();
  readonly steps = new StepNumbers();
  readonly visited = new Visited();
  readonly isPruned: boolean;
  private looks = 0;
  /** The path being followed, as it was postponed. */
  private current: Branch | undefined;
  private readonly effortBefore: number;
  private readonly branches = new Branches();
  private readonly session: Session;
  private readonly maxReplays: number;
  private readonly findings: Findings;
  private readonly subject: Subject;

  private constructor(
    session: Session,
    maxReplays: number,
    subject: Subject,
    findings: Findings,
    effortBefore: number,
  ) {
    this.effortBefore = effortBefore;
    this.subject = subject;
    this.session = session;
    this.maxReplays = maxReplays;
    this.findings = findings;
    this.isPruned = isPruned(session, subject);
  }

  /** Starts again each time that a run shows that there is more to vary: see `findings.ts`. */
  static run(session: Session, maxReplays: number, subject = wholeOutput(session)): Search {
    const { effort } = session;
    const findings = new Findings(isPruned(session, subject));
    for (;;) {
      findings.isOutdated = false;
      const search = new Search(session, maxReplays, subject, findings, effort).explore();
      if (!findings.isOutdated) return search;
    }
  }

  get exhausted(): boolean {
    this.session.oversee?.(this.work);
    // One replay can be long, as when the program polls.
    if (++this.looks % LOOKS_PER_REPORT === 0) this.reportProgress();
    if (this.session.endedBecause) {
      this.giveUp(this.session.endedBecause);
      return true;
    }
    if (this.session.settings.unbounded) return false;
    const effort = this.session.effort - this.effortBefore;
    const worn = this.replays > MIN_REPLAYS && this.work + effort > MAX_WORK;
    if (!worn && this.work < 2 * MAX_WORK) return false;
    this.giveUp(BOUNDS.work);
    return true;
  }

  postpone(branch: Postponed): void {
    this.work += 5;
    this.branches.add(branch, (this.current?.depth ?? -1) + 1);
  }

  giveUp(reason: string): void {
    this.shortfall ??= reason;
    this.coveredBelow = this.leastUntriedCost;
  }

  private get leastUntriedCost(): number {
    const { coveredBelow = Infinity, current, branches } = this;
    return Math.min(coveredBelow, current?.cost ?? Infinity, branches.leastCost);
  }

  private explore(): this {
    const { branches, subject } = this;
    this.postpone({ timings: Timings.START, log: undefined, cost: 0, answers: () => [] });
    while (branches.leastCost < this.costToBeat && this.mayGoOn()) {
      // Among very many cheap schedules, one with a single long stall would never have its turn.
      const isLong = subject.goal !== undefined && this.replays > LONG_SEARCH;
      this.current =
        isLong && this.replays % 2 === 0
          ? branches.takeSimplest(this.costToBeat)
          : branches.takeCheapest();
      this.follow(new Path(this.current, this));
      this.current = undefined;
      if (subject.isDone?.(this.candidates.values())) break;
    }
    return this;
  }

  private get costToBeat(): number {
    const { goal } = this.subject;
    const found = goal === undefined ? undefined : this.candidates.get(goal);
    return found?.cost ?? this.session.maxCost + 1;
  }

  private reportProgress(): void {
    const { session, replays, candidates } = this;
    const progress = { replays, orders: candidates.size, coveredBelow: this.leastUntriedCost };
    session.endedBecause ??= session.settings.onProgress?.(progress);
  }

  private mayGoOn(): boolean {
    this.reportProgress();
    if (this.findings.isOutdated || this.exhausted) return false;
    if (this.candidates.size >= MAX_ORDERS) this.giveUp(`there are over ${MAX_ORDERS} orders`);
    else if (this.replays >= this.maxReplays)
      this.giveUp(`it stopped after ${this.replays} replays`);
    else if (this.session.isOverTime) this.giveUp(BOUNDS.time);
    else return true;
    return false;
  }

  private follow(path: Path): void {
    this.replays++;
    this.work += WORK_PER_REPLAY;
    try {
      const result = this.subject.follow(path, this.findings);
      if (path.live) this.consider(result, path);
    } catch (error) {
      if (error !== PATH_ENDED) throw error;
    }
    path.onEnd?.();
  }

  private consider({ key, stop, unseen = [] }: Ending, { timings, log }: Path): void {
    const { cost } = timings;
    if (cost > this.session.maxCost) return;
    if (stop && stop.kind !== 'still-listening') {
      this.giveUp(`one schedule could not be followed to its end. ${stop.message}`);
      return;
    }
    const candidate = { key, cost, schedule: () => witness(log, timings) };
    if (this.witnesses.length < MAX_WITNESSES) this.witnesses.push(candidate);
    for (const what of unseen) if (!this.meeting.has(what)) this.meeting.set(what, candidate);
    if (cost < (this.candidates.get(key)?.cost ?? Infinity)) this.candidates.set(key, candidate);
  }
}

const isPruned = ({ settings }: Session, subject: Subject): boolean =>
  settings.prune !== false && !subject.needsEveryOrder;

export function wholeOutput(session: Session, variation?: Variation): Subject {
  return {
    follow(path, findings) {
      const choices = new SymbolicChoices(path, session.profile.libuv, findings);
      let unseen: ReadonlyMap<string, number> | undefined;
      const run = session.run(choices, undefined, variation && { variation }, (node) => {
        unseen = node.unseenAt;
      });
      return { key: session.keyOf(run), stop: run.stop, unseen: [...(unseen?.keys() ?? [])] };
    },
  };
}
