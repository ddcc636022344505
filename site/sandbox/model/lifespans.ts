/** Something that holds from one trace event up to, but not at, another. */
export interface Lifespan {
  readonly from: number;
  to: number;
}

/** How many of the ascending `values` are at most `limit`. */
export function countUpTo(values: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The front of a queue, and the length of the whole. */
export interface QueueFront<Item> {
  readonly items: readonly Item[];
  readonly count: number;
}

const BLOCK = 128;

/**
 * Says what a queue held at any event without replaying the trace, so that scrubbing a long trace
 * costs no more than scrubbing a short one. Blocks that lie wholly before or after are skipped.
 */
export class Lifespans<Item extends Lifespan> {
  private readonly starts: Float64Array;
  private readonly ends: Float64Array;
  private readonly blocks: (Lifespan & { readonly items: readonly Item[] })[] = [];

  /** `items` are in the order in which they are to be shown. */
  constructor(items: readonly Item[]) {
    this.starts = new Float64Array(items.map((item) => item.from)).sort();
    this.ends = new Float64Array(items.map((item) => item.to)).sort();
    for (let first = 0; first < items.length; first += BLOCK) {
      const block = items.slice(first, first + BLOCK);
      this.blocks.push({
        from: Math.min(...block.map((item) => item.from)),
        to: Math.max(...block.map((item) => item.to)),
        items: block,
      });
    }
  }

  countAt(event: number): number {
    return countUpTo(this.starts, event) - countUpTo(this.ends, event);
  }

  headAt(event: number, limit: number): QueueFront<Item> {
    const holds = (span: Lifespan): boolean => span.from <= event && event < span.to;
    const count = this.countAt(event);
    const items: Item[] = [];
    for (const block of this.blocks) {
      if (items.length >= Math.min(limit, count)) break;
      if (holds(block)) items.push(...block.items.filter(holds));
    }
    return { items: items.slice(0, limit), count };
  }
}
