import type { Instant } from '../../core/choices.ts';
import { Halt } from '../../core/halt.ts';
import type { HeapItem } from '../../core/heap.ts';
import type { Timings } from './timings.ts';
import { History, type LoopState } from './visited.ts';
import type { Log, LoggedChoice } from './witness.ts';

/**
 * A path that is waiting to be run: an earlier path's answers up to a fork, then a different one.
 */
export interface Branch extends HeapItem {
  readonly cost: number;
  readonly serial: number;
  readonly answers: () => number[];
  readonly timings: Timings;
  readonly history: History;
  readonly log: Log | undefined;
}

/** What a path needs of the search that it belongs to. */
export interface Explorer {
  /**
   * Work done so far. A unit is about a microsecond, but counted, so that every machine stops
   * alike.
   */
  work: number;
  readonly exhausted: boolean;
  postpone(branch: Omit<Branch, 'serial' | 'heapIndex'>): void;
  /** Marks the search as incomplete. */
  giveUp(reason: string): void;
}

/** Ends a replay that has nothing new to show. */
export const PATH_ENDED = new Halt();

/** Past these, one path would use up the whole search. */
const MAX_READINGS = 150;
const MAX_FORKS = 400;
const TOO_MANY_FORKS = `one run leaves over ${MAX_FORKS} things to chance, as when the number of callbacks depends on time`;
const ARITHMETIC_PER_WORK = 100;

/**
 * One run of the program within a search. A running program cannot be copied, so the search gets
 * back to a fork by running it from the start with the recorded answers. Once those are used up the
 * path is `live`: it works out its own answers, and postpones a branch for each alternative.
 */
export class Path {
  timings: Timings;
  log: Log | undefined;
  /** While set, the path takes the cheapest answer to each question, and does not fork. */
  coasts = false;
  private history: History;
  private position = 0;
  private forks = 0;
  private abandoned = false;
  private readonly answers: number[];
  private readonly recorded: number;
  private readonly explorer: Explorer;

  constructor(branch: Branch, explorer: Explorer) {
    this.timings = branch.timings;
    this.history = branch.history;
    this.log = branch.log;
    this.answers = branch.answers();
    this.recorded = this.answers.length;
    this.explorer = explorer;
  }

  get live(): boolean {
    return this.position >= this.recorded && !this.abandoned;
  }

  /** Picks one of `count` answers that no timing rules out. The first is taken now, the rest later. */
  choose(count: number): number {
    if (count < 2 || this.coasts) return 0;
    if (!this.live) return this.replayed();
    for (let answer = 1; answer < count; answer++) this.fork(answer, this.timings);
    return this.take(0);
  }

  /** Decides whether `a < b`. If either can be, the cheaper is taken now and the other later. */
  isBefore(a: Instant, b: Instant): boolean {
    if (!this.live) return this.replayed() === 1;
    const { timings } = this;
    const canBe = timings.allows(a, 1, b);
    if (!canBe || !timings.allows(b, 0, a)) return this.take(Number(canBe)) === 1;
    const [before, notBefore] = [timings.assuming(a, 1, b), timings.assuming(b, 0, a)];
    const answer = before.cost <= notBefore.cost;
    if (!this.coasts) this.fork(Number(!answer), answer ? notBefore : before);
    this.update(() => (answer ? before : notBefore));
    return this.take(Number(answer)) === 1;
  }

  update(change: (timings: Timings) => Timings): void {
    if (!this.live) return;
    this.timings = change(this.timings);
    this.explorer.work += 1 + this.timings.bulk / ARITHMETIC_PER_WORK;
    if (this.timings.readings.length > MAX_READINGS) {
      this.abandon(`more than ${MAX_READINGS} timers or timed jobs wait at once`);
    }
  }

  record(answer: LoggedChoice): void {
    if (this.live) this.log = { answer, earlier: this.log };
  }

  entered(kind: string, id: number): void {
    if (this.live && !this.coasts) this.history = this.history.after(kind, id);
  }

  /** The last timer or phase of immediates changed nothing, so it is no part of the history. */
  forgetRound(): void {
    if (this.live && !this.coasts) this.history = this.history.beforeRound;
  }

  startNewHistory(): void {
    if (this.live) this.history = new History();
  }

  /** Ends this path at its next checkpoint, because another path covers all that is left of it. */
  giveWay(): void {
    this.abandoned = true;
  }

  /**
   * Ends the path if an earlier one has been in this state as cheaply. It ends only here, where no
   * `catch` of the program's is on the stack.
   */
  checkpoint(snapshot: () => LoopState): void {
    if (this.abandoned) throw PATH_ENDED;
    if (!this.live || this.coasts) return;
    this.update((timings) => this.history.visit(snapshot(), timings));
    this.explorer.work += 10 + this.timings.bulk / (ARITHMETIC_PER_WORK / 5);
    if (this.timings.pieces.length === 0 || this.explorer.exhausted) throw PATH_ENDED;
  }

  private abandon(reason: string): void {
    this.abandoned = true;
    this.explorer.giveUp(reason);
  }

  private replayed(): number {
    this.explorer.work += 0.2;
    return this.answers[this.position++] ?? 0;
  }

  private take(answer: number): number {
    this.answers.push(answer);
    this.position++;
    return answer;
  }

  private fork(answer: number, timings: Timings): void {
    const { answers, history, log } = this;
    const length = answers.length;
    const replayed = (): number[] => [...answers.slice(0, length), answer];
    this.explorer.postpone({ cost: timings.cost, answers: replayed, timings, history, log });
    if (++this.forks > MAX_FORKS) this.abandon(TOO_MANY_FORKS);
  }
}
