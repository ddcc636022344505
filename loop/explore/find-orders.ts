import { orderKey, orderOf } from '../core/order.ts';
import {
  type OrderSearch,
  type PossibleOrder,
  type SearchOptions,
  tierOf,
} from '../core/orders.ts';
import type { Program } from '../core/program.ts';
import type { RunResult } from '../core/run.ts';
import { DEFAULT_SCHEDULE, type Schedule } from '../core/schedule.ts';
import { Intrinsics } from '../node/realm/intrinsics.ts';
import { Session } from '../node/session.ts';
import { describeSchedule } from '../schedule/describe.ts';
import { firstRun, replay } from '../schedule/replay.ts';
import { clockProbes } from './probes.ts';
import { Search } from './search.ts';
import { withoutNeedless } from './witness.ts';

const DEFAULT_MAX_REPLAYS = 30_000;
/** Schedules are trimmed and described for people to read, and nobody reads more than these. */
const TRIMMED_SCHEDULES = 12;

/** Every order that a program can print, cheapest first, each with a schedule that replays it. */
export function findOrders(program: Program, options: SearchOptions = {}): OrderSearch {
  return Session.open(program, options, (session) => searchSession(session, options));
}

export function searchSession(session: Session, options: SearchOptions): OrderSearch {
  const intrinsics = new Intrinsics();
  const usual = firstRun(session, intrinsics);
  const { stop } = usual;
  if (stop && stop.kind !== 'still-listening') {
    const incompleteReason = stop.message;
    return { tier: 'stable', complete: false, incompleteReason, orders: [], stop, replays: 1 };
  }
  const found = new Orders(session);
  found.add(usual, 0, DEFAULT_SCHEDULE);
  const noteChangedIntrinsic = (): boolean => {
    const name = intrinsics.change();
    if (name) found.fallsShort(`the program changes ${name}, so it cannot be replayed`);
    return name !== undefined;
  };
  if (noteChangedIntrinsic()) return found.result(1);

  const usualClockReads = session.clockReads;
  const search = Search.run(session, options.maxReplays ?? DEFAULT_MAX_REPLAYS);
  if (search.shortfall) found.fallsShort(search.shortfall);
  const candidates = [...search.candidates.values()].sort((a, b) => a.cost - b.cost);
  for (const { key, cost, schedule } of candidates) {
    if (!found.has(key)) found.confirm(key, cost, schedule());
  }
  if (session.clockReads > 0) found.probeClock(usualClockReads);
  found.probeRandomness(options.seed ?? 0);
  if (session.sleptPastImmediate) found.fallsShort(WAKES_UNSEARCHED);
  noteChangedIntrinsic();
  return found.result(search.replays);
}

const WAKES_UNSEARCHED =
  "an unref'd immediate runs whenever Node happens to wake, and such wake-ups are not modelled";
const READS_CLOCK = 'what the program reads from the clock changes its output';

/** The orders that a concrete run has really printed. Nothing is listed on the search's word alone. */
class Orders {
  private readonly byKey = new Map<string, PossibleOrder>();
  private shortfall: string | undefined;
  private readonly session: Session;

  constructor(session: Session) {
    this.session = session;
  }

  has(key: string): boolean {
    return this.byKey.has(key);
  }

  add(run: RunResult, cost: number, schedule: Schedule): void {
    const { stop } = run;
    if (this.has(keyOf(run)) || (stop && stop.kind !== 'still-listening')) return;
    this.byKey.set(keyOf(run), { ...orderOf(run), cost, schedule, ...(stop && { stop }) });
  }

  fallsShort(reason: string): void {
    this.shortfall ??= reason;
  }

  confirm(key: string, cost: number, schedule: Schedule): void {
    const run = replay(this.session, { schedule });
    if (keyOf(run) === key) this.add(run, cost, this.trimmed(schedule, key));
    else {
      this.add(run, cost, schedule);
      const reason = this.session.clockReads > 0 ? READS_CLOCK : 'a schedule did not replay';
      this.fallsShort(reason);
    }
  }

  probeClock(reads: number): void {
    for (const { schedule, cost } of clockProbes(reads)) {
      if (this.session.isOverTime) {
        this.fallsShort('it ran out of time');
        return;
      }
      const run = replay(this.session, { schedule });
      if (this.has(keyOf(run))) continue;
      this.add(run, cost, schedule);
      this.fallsShort(READS_CLOCK);
    }
  }

  /** A rare branch on `Math.random` would pass any probe, so using it at all is a shortfall. */
  probeRandomness(seed: number): void {
    const { session } = this;
    const varies = (): boolean => !this.has(keyOf(replay(session, { seed: seed + 1 })));
    if (session.usedMathRandom || (session.randomDraws > 0 && varies())) {
      this.fallsShort('the program uses random numbers, and only one sequence of them was tried');
    }
  }

  result(replays: number): OrderSearch {
    const orders = [...this.byKey.values()]
      .sort((a, b) => a.cost - b.cost)
      .map((order, index) =>
        index > 0 && index < TRIMMED_SCHEDULES ? this.described(order) : order,
      );
    const tier = tierOf(orders.map(({ cost }) => cost));
    if (this.shortfall === undefined) return { tier, complete: true, orders, replays };
    const incompleteReason = `The search is incomplete: ${this.shortfall.replace(/\.?$/, '.')}`;
    // Only a complete search can guarantee anything.
    const known = tier === 'guaranteed' ? 'stable' : tier;
    return { tier: known, complete: false, incompleteReason, orders, replays };
  }

  private described(order: PossibleOrder): PossibleOrder {
    const { schedule } = order;
    const { trace = [], traceTruncated } = replay(this.session, { schedule, trace: true });
    return traceTruncated ? order : { ...order, when: describeSchedule(schedule, trace) };
  }

  private trimmed(schedule: Schedule, key: string): Schedule {
    if (this.byKey.size >= TRIMMED_SCHEDULES) return schedule;
    return withoutNeedless(
      schedule,
      (shorter) => keyOf(replay(this.session, { schedule: shorter })) === key,
    );
  }
}

const keyOf = (run: RunResult): string => orderKey(orderOf(run));
