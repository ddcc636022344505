import type { Instant, StateSource, StateWriter } from '../core/choices.ts';
import { dominates, type PricedZone } from './priced-zone.ts';
import type { Timings } from './timings.ts';

/**
 * The callbacks run so far, as a node in a tree of all the histories met. The program's own state
 * depends on nothing else, so paths that share a history differ only in the loop's state.
 */
export class History {
  private readonly next = new Map<string, History>();
  private readonly visited = new Map<string, PricedZone[]>();

  after(entry: string): History {
    const next = this.next.get(entry) ?? new History();
    this.next.set(entry, next);
    return next;
  }

  /**
   * Notes that a path has come to `state`. Returns those of its timings that no path has brought
   * here already as cheaply; with none, the path has nothing new to find.
   */
  visit(place: string, state: StateSource, now: Instant, timings: Timings): Timings {
    const snapshot = new Snapshot(place);
    state.writeState(snapshot);
    snapshot.clock(now);
    const { instants } = snapshot;
    const live = timings.keeping((reading) => instants.some((each) => each.reading === reading));

    let seen = this.visited.get(snapshot.key) ?? [];
    const views = live.over(instants);
    const fresh = live.pieces.filter((_, index) => {
      const view = views[index];
      if (view === undefined || seen.some((old) => dominates(old, view))) return false;
      seen = [view, ...seen];
      return true;
    });
    this.visited.set(snapshot.key, seen);
    return live.withPieces(fresh);
  }
}

/** The loop's state, split into a key that must match exactly and the instants that may vary. */
class Snapshot implements StateWriter {
  key: string;
  readonly instants: Instant[] = [];
  private readonly firstOnReading = new Map<number, number>();

  constructor(place: string) {
    this.key = place;
  }

  value(value: number | string): void {
    this.key += ` ${value}`;
  }

  instant(instant: Instant): void {
    const index = this.firstOnReading.get(instant.reading);
    if (index === undefined) {
      this.firstOnReading.set(instant.reading, this.instants.length);
      this.clock(instant);
    } else this.key += ` @${index}+${instant.ms - (this.instants[index]?.ms ?? 0)}`;
  }

  clock(instant: Instant): void {
    this.key += ' @';
    this.instants.push(instant);
  }
}
