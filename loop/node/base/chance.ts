import type { Tracer } from '../../core/tracer.ts';
import type { Variation } from '../../core/variation.ts';
import { seededRandom } from './random.ts';

const ALMOST_ONE = 1 - 2 ** -53;

/**
 * Every value that a program can read and that differs between real runs comes from here, under
 * the name of its source. The usual run gives the same values each time; a variation gives others.
 */
export class Chance {
  /** Each source that the run has used, with the lines that used it if the run is traced. */
  readonly used = new Map<string, Set<number>>();
  /** How many random numbers were drawn. */
  draws = 0;
  private variedDraws = 0;
  private readonly constants = new Map<string, number>();
  private readonly usual: () => number;
  private readonly other: () => number;
  private readonly variation: Variation;
  private readonly tracer: Tracer | undefined;

  constructor(seed: number, variation: Variation, tracer: Tracer | undefined) {
    const { draws } = variation;
    this.usual = seededRandom(seed);
    this.other = seededRandom(seed + 0x5bd1e995 * (typeof draws === 'number' ? draws : -1));
    this.variation = variation;
    this.tracer = tracer;
  }

  /** A random number in [0, 1). */
  random(source: string): number {
    this.draws++;
    const usual = this.usual();
    return this.isVaried(source) ? this.varied() : usual;
  }

  /** The same, but never pushed to an end of its range: it keeps two ids or names apart. */
  unique(source: string): number {
    this.draws++;
    const usual = this.usual();
    return this.isVaried(source) ? this.other() : usual;
  }

  /** A whole number that the system picks, afresh each time. */
  pick(source: string, usual: number, least: number, most: number): number {
    return this.isVaried(source) ? least + Math.floor(this.varied() * (most - least + 1)) : usual;
  }

  /** One that it picks once for the process. */
  constant(source: string, usual: number, least: number, most: number): number {
    this.note(source);
    const value = this.constants.get(source) ?? this.pick(source, usual, least, most);
    this.constants.set(source, value);
    return value;
  }

  /** Whether one of the `PLACES` is somewhere else in this run. */
  isMoved(place: string): boolean {
    this.note(place);
    return this.variation.moved === place;
  }

  hasUsed(source: string): boolean {
    return this.used.has(source);
  }

  note(source: string, line?: number): void {
    const lines = this.used.get(source);
    if (lines === undefined) this.used.set(source, new Set());
    if (this.tracer) this.used.get(source)?.add(line ?? this.tracer.line);
  }

  private isVaried(source: string): boolean {
    this.note(source);
    const { draws, only = source } = this.variation;
    return draws !== undefined && only === source;
  }

  private varied(): number {
    const { draws } = this.variation;
    if (typeof draws === 'number') return this.other();
    const isFirstOfPair = this.variedDraws++ % 2 === 0;
    const isLow = draws === 'low' || draws === (isFirstOfPair ? 'low-high' : 'high-low');
    return isLow ? 0 : ALMOST_ONE;
  }
}
