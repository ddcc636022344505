import { cheapestPairing } from './pairing.ts';

/**
 * The values that some clock readings can take, given as an upper bound on the difference of every
 * pair: a difference-bound matrix. It is immutable, and each bound is as tight as the others imply.
 */
export class Zone {
  readonly size: number;
  private readonly bounds: readonly number[];

  private constructor(size: number, bounds: readonly number[]) {
    this.size = size;
    this.bounds = bounds;
  }

  static readonly POINT = new Zone(1, [0]);

  /** The most that `x[i] - x[j]` can be. */
  bound(i: number, j: number): number {
    return this.bounds[i * this.size + j] ?? Infinity;
  }

  /** Adds a coordinate, no less than `x[floor] + offset`. */
  extended(floor: number, offset: number): Zone {
    const { size } = this;
    const bounds: number[] = [];
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) bounds.push(this.bound(i, j));
      bounds.push(this.bound(i, floor) - offset);
    }
    for (let j = 0; j < size; j++) bounds.push(Infinity);
    bounds.push(0);
    return new Zone(size + 1, bounds);
  }

  allows(a: number, b: number, most: number): boolean {
    return this.bound(b, a) + most >= 0;
  }

  /** The part in which `x[a] - x[b] <= most`. Ask `allows` first. */
  narrowed(a: number, b: number, most: number): Zone {
    if (this.bound(a, b) <= most) return this;
    const { size } = this;
    const bounds = this.bounds.slice();
    for (let i = 0; i < size; i++) {
      const toB = this.bound(i, a) + most;
      if (toB >= this.bound(i, b)) continue;
      for (let j = 0; j < size; j++) {
        const through = toB + this.bound(b, j);
        if (through < this.bound(i, j)) bounds[i * size + j] = through;
      }
    }
    return new Zone(size, bounds);
  }

  /** The zone over `x[kept[0]] + offsets[0]`, `x[kept[1]] + offsets[1]`, and so on. */
  projected(kept: readonly number[], offsets?: readonly number[]): Zone {
    const bounds: number[] = [];
    for (let i = 0; i < kept.length; i++) {
      for (let j = 0; j < kept.length; j++) {
        const shift = offsets ? (offsets[i] ?? 0) - (offsets[j] ?? 0) : 0;
        bounds.push(this.bound(kept[i] ?? 0, kept[j] ?? 0) + shift);
      }
    }
    return new Zone(kept.length, bounds);
  }

  includes(other: Zone): boolean {
    const [mine, theirs] = [this.bounds, other.bounds];
    for (let i = 0; i < mine.length; i++) if ((theirs[i] ?? 0) > (mine[i] ?? 0)) return false;
    return true;
  }

  /**
   * The least value in the zone of a weighted sum of the coordinates. The weights are whole numbers
   * that add up to zero, so the sum can be written as differences `x[i] - x[j]`, each with a known
   * bound. By linear-programming duality, the best way to pair the terms gives the exact minimum.
   */
  minimum(weights: readonly number[]): number {
    const added: number[] = [];
    const subtracted: number[] = [];
    for (let i = 0; i < weights.length; i++) {
      const weight = weights[i] ?? 0;
      for (let unit = Math.abs(weight); unit > 0; unit--) (weight > 0 ? added : subtracted).push(i);
    }
    return 0 - cheapestPairing(subtracted, added, (from, to) => this.bound(from, to));
  }
}
