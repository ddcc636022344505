/**
 * A program that polls, as with `setInterval(() => done && next())`, has endlessly many schedules,
 * since one more look always fits before the event that it waits for. This file recognises the
 * looks that changed nothing, so that the search can ignore them and end.
 *
 * A round is one timer, or one phase of immediates, with its ticks and microtasks. It is quiet if
 * the harness did nothing in it, the pool did not move, and as many timers wait after it as before.
 *
 * A chain is a timer and the timers that its quiet rounds set. When a chain runs the same code in
 * two quiet rounds running, that code is taken for a poll, and its quiet rounds are called idle.
 *
 * The learner's variables are not compared, so a poll that counts its looks and gives up is idle
 * too. `longWait` in probes.ts is there to catch that.
 */
import type { EntryKind } from '../../core/choices.ts';
import type { Activity } from '../../node/activity.ts';

/** What the round that has just ended was. */
export type RoundEnd = 'idle' | 'other';

interface Round {
  readonly timer: number | undefined;
  readonly before: Activity;
}

/** The chain to which all immediates belong. No timer has this number. */
const IMMEDIATES = 0;

export class Polls {
  /** Set by the run, once there is a process to look at. */
  look: (() => Activity) | undefined;
  private round: Round | undefined;
  /** Since the last round that was not quiet: the code that each chain ran, and its idle rounds. */
  private readonly paths = new Set<string>();
  private readonly idleRounds = new Map<number, number>();
  private poolMoves = 0;
  private readonly chains = new Map<number, number>();
  private readonly names = new Map<number, number>();
  private lastNamed = 0;
  private lastName = 0;
  /** The paths of code that are known to be polls, shared by the replays of one search. */
  private readonly known: Set<number>;

  constructor(known: Set<number>) {
    this.known = known;
  }

  /** Whether some poll has looked twice, with nothing happening in between. */
  get isWaiting(): boolean {
    for (const count of this.idleRounds.values()) if (count > 1) return true;
    return false;
  }

  /** For the search's key: which polls have looked since anything happened. */
  get state(): string {
    return [...this.idleRounds].sort(([a], [b]) => a - b).join(' ');
  }

  /**
   * A timer's number with idle rounds left out, so that paths with more and fewer of them can
   * merge.
   */
  nameOf(timer: number): number {
    return this.names.get(timer) ?? this.lastName + timer - this.lastNamed;
  }

  /** Call `end` first. */
  begin(kind: EntryKind, id: number): void {
    const before = this.look?.();
    if (before === undefined) return;
    const isRound = kind === 'timer' || kind === 'immediates';
    if (!isRound) this.forget();
    else this.round = { timer: kind === 'timer' ? id : undefined, before };
  }

  /** Call when no tick or microtask of the last entry is left. */
  end(): RoundEnd {
    const { round } = this;
    const after = this.look?.();
    if (after === undefined) return 'other';
    this.round = undefined;
    if (after.poolMoves !== this.poolMoves) this.forget();
    this.poolMoves = after.poolMoves;
    if (round === undefined || !isQuiet(round.before, after)) {
      if (round) this.forget();
      this.nameTimers(after.lastTimer, undefined, undefined);
      return 'other';
    }
    const { timer } = round;
    const chain = timer === undefined ? IMMEDIATES : (this.chains.get(timer) ?? this.nameOf(timer));
    const seen = `${chain} ${after.path}`;
    if (this.paths.has(seen)) this.known.add(after.path);
    this.paths.add(seen);
    const isIdle = this.known.has(after.path);
    if (isIdle) this.idleRounds.set(chain, (this.idleRounds.get(chain) ?? 0) + 1);
    this.nameTimers(after.lastTimer, chain, isIdle && timer ? this.nameOf(timer) : undefined);
    return isIdle ? 'idle' : 'other';
  }

  private forget(): void {
    this.paths.clear();
    this.idleRounds.clear();
  }

  private nameTimers(last: number, chain: number | undefined, inherited: number | undefined): void {
    while (this.lastNamed < last) {
      const timer = ++this.lastNamed;
      this.names.set(timer, timer === last && inherited ? inherited : ++this.lastName);
      if (chain !== undefined) this.chains.set(timer, chain);
    }
  }
}

function isQuiet(before: Activity, after: Activity): boolean {
  return (
    before.effects === after.effects &&
    before.poolMoves === after.poolMoves &&
    before.waiting === after.waiting
  );
}
