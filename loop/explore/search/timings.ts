import type { Instant } from '../../core/choices.ts';
import { forget, leastCost, type PricedZone, withoutDominated } from './priced-zone.ts';
import { Zone } from './zone.ts';

/**
 * All the values of the clock readings that would lead a run along one path, and the time that each
 * loses. They are kept as a union of priced zones, its `pieces`. Immutable, so that a postponed
 * branch can simply keep a reference.
 */
export class Timings {
  readonly readings: readonly number[];
  readonly pieces: readonly PricedZone[];

  private constructor(readings: readonly number[], pieces: readonly PricedZone[]) {
    this.readings = readings;
    this.pieces = pieces;
  }

  static readonly START = new Timings(
    [0],
    [{ zone: Zone.POINT, weights: [0], constant: 0, forgotten: undefined }],
  );

  /** How much arithmetic one operation takes. */
  get bulk(): number {
    return this.pieces.length * this.readings.length ** 2;
  }

  get cost(): number {
    return Math.min(...this.pieces.map(leastCost));
  }

  withReading(reading: number, notBefore: Instant): Timings {
    const floor = this.indexOf(notBefore);
    return new Timings(
      [...this.readings, reading],
      this.pieces.map(({ zone, weights, constant, forgotten }) => ({
        zone: zone.extended(floor, notBefore.ms),
        weights: [...weights, 0],
        constant,
        forgotten,
      })),
    );
  }

  /** Whether some timing has `a + gap <= b`. */
  allows(a: Instant, gap: number, b: Instant): boolean {
    const [i, j, most] = [this.indexOf(a), this.indexOf(b), b.ms - a.ms - gap];
    return this.pieces.some(({ zone }) => zone.allows(i, j, most));
  }

  /** The timings that have `a + gap <= b`. */
  assuming(a: Instant, gap: number, b: Instant): Timings {
    const [i, j, most] = [this.indexOf(a), this.indexOf(b), b.ms - a.ms - gap];
    const possible = this.pieces.filter(({ zone }) => zone.allows(i, j, most));
    return this.withPieces(
      possible.map(({ zone, weights, constant, forgotten }) => ({
        zone: zone.narrowed(i, j, most),
        weights,
        constant,
        forgotten,
      })),
    );
  }

  /** Counts the time between two instants as lost. */
  losing(from: Instant, to: Instant): Timings {
    // Within one reading the loss is a constant, so that reading may have been forgotten.
    const isFixed = from.reading === to.reading;
    const [start, end] = isFixed ? [0, 0] : [this.indexOf(from), this.indexOf(to)];
    return this.withPieces(
      this.pieces.map(({ zone, weights, constant, forgotten }) => ({
        zone,
        weights: weights.map((weight, i) => weight + Number(i === end) - Number(i === start)),
        constant: constant + to.ms - from.ms,
        forgotten,
      })),
    );
  }

  withPieces(pieces: readonly PricedZone[]): Timings {
    return new Timings(this.readings, pieces);
  }

  /** Forgets the readings that nothing can be compared with any more. */
  keeping(isLive: (reading: number) => boolean): Timings {
    let { readings, pieces } = this;
    for (let x = readings.length - 1; x >= 0; x--) {
      if (isLive(readings[x] ?? 0)) continue;
      const before = readings;
      pieces = withoutDominated(pieces.flatMap((piece) => forget(piece, x, before)));
      readings = readings.toSpliced(x, 1);
    }
    return new Timings(readings, pieces);
  }

  /**
   * The pieces, restated over `instants`. Two paths number their readings differently, and this is
   * the form in which they can be compared.
   */
  over(instants: readonly Instant[]): PricedZone[] {
    const indices = instants.map((instant) => this.indexOf(instant));
    const offsets = instants.map(({ ms }) => ms);
    return this.pieces.map((piece) => {
      const weights = indices.map((x, i) =>
        indices.indexOf(x) === i ? (piece.weights[x] ?? 0) : 0,
      );
      const shift = weights.reduce((sum, weight, i) => sum + weight * (offsets[i] ?? 0), 0);
      const zone = piece.zone.projected(indices, offsets);
      return { zone, weights, constant: piece.constant - shift, forgotten: undefined };
    });
  }

  /** One of the cheapest timings: the time of any instant of the path, forgotten ones too. */
  cheapest(): (instant: Instant) => number {
    const [origin = 0] = this.readings;
    const { pieces } = this.keeping((reading) => reading === origin);
    const best = pieces.reduce((a, b) => (b.constant < a.constant ? b : a));
    const times = new Map([[origin, 0]]);
    const timeOf = (reading: number, ms: number): number => (times.get(reading) ?? 0) + ms;
    for (let step = best.forgotten; step; step = step.earlier) {
      const limits = step.limits.map(([reading, offset]) => timeOf(reading, offset));
      times.set(step.reading, step.upper ? Math.min(...limits) : Math.max(...limits));
    }
    return ({ reading, ms }) => timeOf(reading, ms);
  }

  private indexOf({ reading }: Instant): number {
    const index = this.readings.indexOf(reading);
    if (index < 0) throw new Error(`Clock reading ${reading} is missing from the loop's state.`);
    return index;
  }
}
