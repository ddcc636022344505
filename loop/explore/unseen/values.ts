/**
 * The search varies when things happen, but not the values that a program reads: random numbers,
 * ports, the process id, the clock. This file runs the program again with other values. It checks
 * whether the output changes, and whether the values reach a test that could have gone otherwise.
 */
import type { Schedule } from '../../core/schedule.ts';
import type { Unseen, Variation } from '../../core/variation.ts';
import { CLOCK, WORK } from '../../node/base/clock.ts';
import { PLACES } from '../../node/base/paths.ts';
import type { Session } from '../../node/session.ts';
import { replay } from '../../schedule/replay.ts';
import type { Candidate } from '../search/search.ts';
import { TracedReplay } from './lines.ts';
import { isOpen, type Sample } from './open-decisions.ts';
import type { Searched } from './searched.ts';
import { TapLog } from './tap-log.ts';
import {
  CLOCK_TRIALS,
  DATE_TRIALS,
  EXTREME_DRAWS,
  HIGH,
  LOW,
  SHORT_WAITS,
  type Trial,
  valueTrials,
} from './variations.ts';

/** Beyond these, the trials would take longer than the search. */
const MAX_STEPS = 50_000_000;
const MAX_CLOSE_LOOKS = 6;
const NOT_DRAWN = [CLOCK, WORK, ...Object.values(PLACES)];

interface TappedRun {
  readonly key: string;
  readonly log: TapLog;
  /** Equal for two runs whose timers were as long. */
  readonly timing: string;
}

export function unseenValues(session: Session, searched: Searched): Unseen[] {
  return new ValueTrials(session, searched).findings();
}

class ValueTrials {
  private readonly drawn: readonly string[];
  private readonly session: Session;
  private readonly searched: Searched;

  constructor(session: Session, searched: Searched) {
    this.session = session;
    this.searched = searched;
    this.drawn = [...session.used].filter((source) => !NOT_DRAWN.includes(source));
  }

  findings(): Unseen[] {
    const { session, searched, drawn } = this;
    const sources = session.used.has(CLOCK) ? [...drawn, CLOCK] : drawn;
    const [usual] = searched.witnesses;
    if (sources.length === 0 || usual === undefined) return [];
    if (session.mostSteps > MAX_STEPS) {
      const run = new TracedReplay(session, usual.schedule());
      return sources.map((what) => run.locate(what));
    }
    const routes = new Set<string>();
    let closeLooks = 0;
    for (const witness of searched.witnesses) {
      const schedule = witness.schedule();
      if (!this.isTouched(schedule, witness, routes)) continue;
      const found = [...this.throughDraws(schedule), ...this.throughClock(schedule)];
      if (found.length > 0) return found;
      if (++closeLooks === MAX_CLOSE_LOOKS) break;
    }
    return this.throughShortWaits(usual.schedule());
  }

  /** Whether the values reach anything on this schedule. A route through the code is tried once. */
  private isTouched(schedule: Schedule, { key }: Candidate, routes: Set<string>): boolean {
    const low = this.run(schedule, LOW);
    const route = `${low.log.route} ${low.key}`;
    if (routes.has(route)) return false;
    routes.add(route);
    if (low.key !== key || this.session.clockReads > 0) return true;
    const high = this.run(schedule, HIGH);
    return high.key !== key || high.timing !== low.timing || !high.log.equals(low.log);
  }

  /** All the sources are varied together first, since they seldom matter. */
  private throughDraws(schedule: Schedule): Unseen[] {
    const { drawn } = this;
    const together = drawn.length > 0 ? this.dependence(schedule, valueTrials(), true) : undefined;
    if (together === undefined) return [];
    const run = new TracedReplay(this.session, schedule);
    const singly = drawn.flatMap((what) => {
      const found =
        drawn.length > 1 ? this.dependence(schedule, valueTrials(what), true) : together;
      return found ? run.locate(what, found.line) : [];
    });
    return singly.length > 0 ? singly : drawn.map((what) => run.locate(what, together.line));
  }

  /**
   * Varying the clock can bring about any real order, so an unlisted one is news only if the search
   * was complete. Otherwise only the date is varied.
   */
  private throughClock(schedule: Schedule): Unseen[] {
    const { session, searched } = this;
    if (!session.used.has(CLOCK)) return [];
    const found = this.dependence(schedule, searched.isWhole ? CLOCK_TRIALS : DATE_TRIALS, false);
    return found ? [new TracedReplay(session, schedule).locate(CLOCK, found.line)] : [];
  }

  private throughShortWaits(schedule: Schedule): Unseen[] {
    const { session, searched } = this;
    if (!session.hasWaited || !searched.isWhole || !searched.findsMore(SHORT_WAITS)) return [];
    return [new TracedReplay(session, schedule).locate(CLOCK)];
  }

  /** Whether the trials show that the output can depend on what they vary, and from which line. */
  private dependence(
    schedule: Schedule,
    trials: readonly Trial[],
    drawn: boolean,
  ): { readonly line: number | undefined } | undefined {
    const { session, searched } = this;
    const usual = this.run(schedule, {});
    const samples: Sample[] = [{ log: usual.log, isExtreme: !drawn }];
    let changesTiming = false;
    for (const { variation, isExtreme } of trials) {
      const { key, log, timing } = this.run(schedule, variation);
      if (key !== usual.key && (drawn || !searched.lists(key))) {
        const varied = new TracedReplay(session, schedule, variation);
        return { line: varied.partsFrom(new TracedReplay(session, schedule)) };
      }
      changesTiming ||= timing !== usual.timing;
      samples.push({ log, isExtreme });
    }
    const open = session.taps.decisions.find((decision) => isOpen(decision, samples, drawn));
    if (open) return open;
    // Timers of other lengths may race where these do not.
    const racesOtherwise =
      drawn &&
      changesTiming &&
      searched.isWhole &&
      trials.slice(0, EXTREME_DRAWS.length).some(({ variation }) => searched.findsMore(variation));
    return racesOtherwise ? { line: undefined } : undefined;
  }

  private run(schedule: Schedule, variation: Variation): TappedRun {
    const { session } = this;
    const log = new TapLog();
    let delays = (): number => 0;
    const result = replay(
      session,
      { schedule, variation: { ...variation, onTap: log.hear }, limits: session.limitsForTrials },
      (node) => {
        delays = () => node.timers.totalDelay();
      },
    );
    return { key: session.keyOf(result), log, timing: `${result.elapsed} ${delays()}` };
  }
}
