import { BOUNDS } from '../core/bounds.ts';
import { orderOf } from '../core/order.ts';
import {
  type OrderSearch,
  type PossibleOrder,
  type SearchOptions,
  tierOf,
} from '../core/orders.ts';
import type { Program } from '../core/program.ts';
import type { RunResult } from '../core/run.ts';
import { DEFAULT_SCHEDULE, type Schedule } from '../core/schedule.ts';
import { describeUnseen, type Unseen } from '../core/variation.ts';
import { CLOCK } from '../node/base/clock.ts';
import { Intrinsics } from '../node/base/intrinsics.ts';
import { Session } from '../node/session.ts';
import { describeSchedule } from '../schedule/describe.ts';
import { firstRun, replay } from '../schedule/replay.ts';
import { searchBothBuilds } from './other-build.ts';
import { clockProbes } from './probes.ts';
import { Search, wholeOutput } from './search/search.ts';
import { withoutNeedless } from './search/witness.ts';
import { findUnseen } from './unseen/find-unseen.ts';
import { TracedReplay } from './unseen/lines.ts';

const DEFAULT_MAX_REPLAYS = 30_000;
/** Schedules are trimmed and described for people to read, and nobody reads more than these. */
const TRIMMED_SCHEDULES = 12;

/** Every order that a program can print, cheapest first, each with a schedule that replays it. */
export function findOrders(program: Program, options: SearchOptions = {}): OrderSearch {
  return searchBothBuilds(options, (settings) =>
    Session.open(program, settings, (session) => searchSession(session, settings)),
  );
}

/** With `goalFor`, which is given the ideal run's key, it stops at the cheapest order with that key. */
export function searchSession(
  session: Session,
  options: SearchOptions,
  goalFor?: (usualKey: string) => string,
): OrderSearch {
  const intrinsics = new Intrinsics();
  const usual = firstRun(session, intrinsics);
  const { stop } = usual;
  if (stop && stop.kind !== 'still-listening') {
    const incompleteReason = stop.message;
    return { tier: 'stable', complete: false, incompleteReason, orders: [], stop, replays: 1 };
  }
  const found = new Orders(session);
  found.add(usual, 0, DEFAULT_SCHEDULE);
  const checkIntrinsics = (): boolean => {
    const name = intrinsics.change();
    if (name) found.fallsShort(`the program changes ${name}, so it cannot be replayed`);
    return name !== undefined;
  };
  if (checkIntrinsics()) return found.result(1);

  const usualClockReads = session.clockReads;
  const maxReplays = options.maxReplays ?? (options.unbounded ? Infinity : DEFAULT_MAX_REPLAYS);
  const usualKey = session.keyOf(usual);
  const goal = goalFor?.(usualKey);
  if (goal !== undefined && !stop) session.shortenLeash();
  const search = Search.run(session, maxReplays, { ...wholeOutput(session), goal });
  found.coveredBelow = search.coveredBelow;
  if (search.shortfall) found.fallsShort(search.shortfall);
  const candidates = [...search.candidates.values()].sort((a, b) => a.cost - b.cost);
  for (const { key, cost, schedule } of candidates) {
    if (!found.has(key)) found.confirm(key, cost, schedule());
  }
  if (!session.endedBecause && !(goal !== undefined && found.has(goal))) {
    const unseen = findUnseen(session, search, maxReplays, usualKey);
    // A trial that is ended from outside cannot rule anything out, and has not found anything either.
    if (session.endedBecause) found.fallsShort(session.endedBecause);
    else found.unseen = unseen;
    if (session.clockReads > 0) found.probeClock(usualClockReads);
  }
  checkIntrinsics();
  return found.result(search.replays);
}

/** The orders that a concrete run has really printed. Nothing is listed on the search's word alone. */
class Orders {
  unseen: readonly Unseen[] = [];
  coveredBelow: number | undefined;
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
    const key = this.session.keyOf(run);
    if (this.has(key) || (stop && stop.kind !== 'still-listening')) return;
    this.byKey.set(key, { ...orderOf(run), cost, schedule, ...(stop && { stop }) });
  }

  fallsShort(reason: string): void {
    this.shortfall ??= reason;
  }

  confirm(key: string, cost: number, schedule: Schedule): void {
    const run = replay(this.session, { schedule });
    const isSame = this.session.keyOf(run) === key;
    if (!isSame) this.fallsShort('a schedule did not replay');
    const shortest = isSame ? this.trimmed(schedule, key) : schedule;
    // Runs with one key can differ in their details, and those listed must be the schedule's own.
    this.add(
      shortest === schedule ? run : replay(this.session, { schedule: shortest }),
      cost,
      shortest,
    );
  }

  /** Lists what the program prints when it loses time just before it looks at the clock. */
  probeClock(reads: number): void {
    for (const { schedule, cost } of clockProbes(reads)) {
      if (cost > this.session.maxCost) continue;
      if (this.session.isOverTime) {
        this.fallsShort(BOUNDS.time);
        return;
      }
      const run = replay(this.session, { schedule });
      if (this.has(this.session.keyOf(run))) continue;
      this.add(run, cost, schedule);
      if (this.unseen.length > 0 || this.shortfall !== undefined) continue;
      this.unseen = [new TracedReplay(this.session, schedule).locate(CLOCK)];
    }
  }

  result(replays: number): OrderSearch {
    const orders = [...this.byKey.values()]
      .sort((a, b) => a.cost - b.cost)
      .map((order, index) =>
        index > 0 && index < TRIMMED_SCHEDULES ? this.described(order) : order,
      );
    const tier = tierOf(orders.map(({ cost }) => cost));
    const { unseen } = this;
    const reason = unseen.length > 0 ? describeUnseen(unseen) : this.shortfall;
    // Only a search of every schedule can guarantee anything.
    const known = tier === 'guaranteed' ? 'stable' : tier;
    const isWhole = this.session.maxCost === Infinity;
    if (reason === undefined)
      return { tier: isWhole ? tier : known, complete: true, orders, replays };
    const incompleteReason = `The search is incomplete: ${reason.replace(/\.?$/, '.')}`;
    return {
      tier: known,
      complete: false,
      incompleteReason,
      ...(unseen.length > 0 && { unseen }),
      ...(this.coveredBelow !== undefined && { coveredBelow: this.coveredBelow }),
      orders,
      replays,
    };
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
      (shorter) => this.session.keyOf(replay(this.session, { schedule: shorter })) === key,
    );
  }
}
