/**
 * The kernel may report the descriptors of one poll in any order. A run takes one order, and shows
 * which of the descriptors' turns touch the same things. Another order is tried only if it swaps
 * two such turns.
 */
import { EVERYTHING } from '../../core/touches.ts';
import type { Uses } from './history.ts';

/** Places in the list of ready descriptors, in the order of their turns. */
export type TurnOrder = readonly number[];

/** One poll of the search's tree, shared by every run that passes through it. */
export class BatchOrders {
  readonly first: TurnOrder;
  /** Whether two turns have touched the same thing, in any run so far. */
  private readonly clashes: boolean[][];
  private readonly tried: TurnOrder[] = [];
  private untried: Iterator<TurnOrder, undefined> | undefined;
  /** For each place, the one that the kernel must report before it, or -1. */
  private readonly follows: readonly number[];

  constructor(follows: readonly number[]) {
    this.follows = follows;
    this.clashes = follows.map((own, a) => follows.map((other, b) => own === b || other === a));
    this.first = this.standardOrders([]).next().value ?? [];
    this.tried.push(this.first);
  }

  /** `turns` has no entry for one that the run did not finish, which might touch anything. */
  learn(turns: readonly (Uses | undefined)[]): void {
    for (const [a, row] of this.clashes.entries()) {
      for (const [b, isKnown] of row.entries()) {
        if (isKnown || a === b || !clash(turns[a], turns[b])) continue;
        row[b] = true;
        this.untried = undefined;
      }
    }
  }

  /** An order that, as far as is known, can end differently from all those tried. */
  next(): TurnOrder | undefined {
    this.untried ??= this.newOrders();
    const order = this.untried.next().value;
    if (order) this.tried.push(order);
    return order;
  }

  private *newOrders(): Generator<TurnOrder, undefined> {
    const covered = new Set(this.tried.map((order) => `${this.standardised(order)}`));
    for (const order of this.standardOrders([])) if (!covered.has(`${order}`)) yield order;
  }

  /** Of all the orders that differ only by harmless swaps, the standard one sorts first. */
  private standardised(order: TurnOrder): TurnOrder {
    const left = [...order];
    return order.map(() => {
      const free = left.filter((turn, at) => !left.slice(0, at).some(this.clashesWith(turn)));
      const least = Math.min(...free);
      left.splice(left.indexOf(least), 1);
      return least;
    });
  }

  private *standardOrders(start: TurnOrder): Generator<TurnOrder, undefined> {
    if (start.length === this.follows.length) yield start;
    const left = [...this.follows.keys()].filter((turn) => !start.includes(turn));
    const open = left.filter((turn) =>
      start.slice(start.findLastIndex(this.clashesWith(turn)) + 1).every((other) => other < turn),
    );
    // A turn that was passed over opens again only after one that it clashes with. Without this
    // check, n turns that do not clash have 2^n beginnings that lead nowhere.
    const reachable = new Set(open);
    for (const turn of reachable)
      for (const other of left) if (this.clashes[other]?.[turn]) reachable.add(other);
    if (reachable.size < left.length) return;
    for (const turn of open) {
      const before = this.follows[turn] ?? -1;
      if (before < 0 || start.includes(before)) yield* this.standardOrders([...start, turn]);
    }
  }

  private clashesWith(turn: number): (other: number) => boolean {
    return (other) => this.clashes[turn]?.[other] === true;
  }
}

function clash(a: Uses | undefined, b: Uses | undefined): boolean {
  if (!a || !b || a.has(EVERYTHING) || b.has(EVERYTHING)) return true;
  for (const [thing, use] of a) {
    const other = b.get(thing);
    if (other !== undefined && (other !== use || use === 'write')) return true;
  }
  return false;
}
