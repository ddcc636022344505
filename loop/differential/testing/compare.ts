import { type Order, orderKey, orderOf, shownLines } from '../../core/order.ts';
import type { Profile } from '../../core/profile/profile.ts';
import type { Program } from '../../core/program.ts';
import { findOrders, simulate } from '../../index.ts';

/**
 * `same`: real Node printed the default order. `listed`: another that the search found.
 * `undecided`: neither, but the search or the real run was cut short. `differs`: a fault of the loop.
 */
export const AGREEMENTS = ['same', 'listed', 'undecided', 'differs'] as const;
export type Agreement = (typeof AGREEMENTS)[number];

export interface Comparison {
  readonly agreement: Agreement;
  readonly real: Order;
  /** The loop's order that goes furthest with the real one. */
  readonly nearest: Order;
  /** Why the loop stopped, or its search is incomplete. */
  readonly remark?: string | undefined;
}

/** One line. What went to stderr is marked with `!`. */
export function describeOrder(order: Order): string {
  const shown = shownLines(order).map(({ stream, text }) =>
    stream === 'stderr' ? `!${text}` : text,
  );
  return `${shown.join(' | ')} (exit code ${order.exitCode})`;
}

/** Node mostly prints a cheap order, which a short search finds. */
const SEARCH_BOUNDS = [30, 300, 5000];

export function compare(program: Program, real: Order, profile: Profile): Comparison {
  const key = orderKey(real);
  const run = simulate(program, { profile });
  const usual = orderOf(run);
  if (run.stop) return { agreement: 'differs', real, nearest: usual, remark: run.stop.message };
  // The loop waits out a server's five-minute timeout at once, and a real run is not given so long.
  if (real.exitCode === null)
    return { agreement: 'undecided', real, nearest: usual, remark: 'Node was cut off.' };
  if (orderKey(usual) === key) return { agreement: 'same', real, nearest: usual };
  let comparison: Comparison = { agreement: 'undecided', real, nearest: usual };
  for (const maxReplays of SEARCH_BOUNDS) {
    const { orders, complete, incompleteReason, replays } = findOrders(program, {
      profile,
      maxReplays,
    });
    if (orders.some((order) => orderKey(order) === key))
      return { agreement: 'listed', real, nearest: real };
    const agreement = complete ? 'differs' : 'undecided';
    comparison = { agreement, real, nearest: nearestTo(real, orders), remark: incompleteReason };
    if (replays < maxReplays) break;
  }
  return comparison;
}

export function searchIsComplete(program: Program, profile: Profile): boolean {
  return findOrders(program, { profile, maxReplays: SEARCH_BOUNDS.at(-1) }).complete;
}

function nearestTo(real: Order, orders: readonly Order[]): Order {
  const wanted = describeOrder(real);
  const reach = (order: Order): number =>
    [...`${describeOrder(order)}\n`].findIndex((character, at) => character !== wanted[at]);
  return orders.reduce((best, order) => (reach(order) > reach(best) ? order : best));
}
