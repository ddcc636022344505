import { type Instant, later } from '../../core/choices.ts';
import type { StallPoint } from '../../core/schedule.ts';
import { noPointsReached } from '../../schedule/scheduled-choices.ts';
import type { Path } from './path.ts';

/** A clock whose every reading is an unknown, no less than the one before it. */
export class SymbolicClock {
  now: Instant = { reading: 0, ms: 0 };
  /** One plausible value of `now`, for a program that looks at the clock. */
  elapsed = 0;
  /**
   * Where the clock of a replay would stand. It is behind `now` after a sleep on Windows, which may
   * end late at no cost here, and which a replay reproduces with a stall.
   */
  private concrete = this.now;
  private readonly plausible = [0];
  private readonly reached = noPointsReached();
  private readonly path: Path;

  constructor(path: Path) {
    this.path = path;
  }

  isBefore(a: Instant, b: Instant): boolean {
    if (a.reading === b.reading) return a.ms < b.ms;
    const answer = this.path.isBefore(a, b);
    if (!answer && a.reading === this.now.reading) {
      const shortfall = Math.max(0, this.plausibleTime(b) - this.plausibleTime(a));
      this.plausible[a.reading] = (this.plausible[a.reading] ?? 0) + shortfall;
      this.elapsed += shortfall;
    }
    return answer;
  }

  spend(ms: number): void {
    this.now = later(this.now, ms);
    this.concrete = later(this.concrete, ms);
    this.elapsed += ms;
  }

  /**
   * Takes a new reading, which may be any time later than the last. The gap counts as lost time.
   */
  mayStall(point: StallPoint): void {
    const { now, concrete } = this;
    const occurrence = ++this.reached[point];
    if (this.path.coasts) return;
    const to = this.read(undefined);
    this.path.update((timings) => timings.losing(now, to));
    this.path.record({ type: 'reading', point, occurrence, from: concrete, to });
    this.concrete = to;
  }

  wakeAt(until: Instant): Instant {
    this.elapsed = Math.max(this.elapsed, this.plausibleTime(until));
    this.now = this.concrete = until;
    return until;
  }

  /** Wakes at any moment up to `until`. */
  wakeBy(until: Instant): Instant {
    this.elapsed = Math.max(this.elapsed, this.plausibleTime(until));
    this.concrete = this.read(until);
    return this.now;
  }

  oversleep(slack: number): void {
    this.read(later(this.now, slack));
  }

  private read(latest: Instant | undefined): Instant {
    const previous = this.now;
    const now: Instant = { reading: this.plausible.push(this.elapsed) - 1, ms: 0 };
    this.path.update((timings) => timings.withReading(now.reading, previous));
    if (latest) this.path.update((timings) => timings.assuming(now, 0, latest));
    this.now = now;
    return now;
  }

  private plausibleTime({ reading, ms }: Instant): number {
    return (this.plausible[reading] ?? 0) + ms;
  }
}
