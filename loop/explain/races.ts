/** Says in words what a search found: what races, what decides it, and what never does. */
import type { OrderSearch, PossibleOrder } from '../core/orders.ts';
import { describeDifference, describeEnding, namedLines } from './difference.ts';
import { listed } from './wording.ts';

/** More orders than this are no longer read one by one. */
export const READABLE_ORDERS = 8;
const MAX_SENTENCES = 12;
/** Comparing every pair of lines in every order is cubic. */
const MAX_PAIRED_LINES = 60;

/** A sentence for each race, or, when the orders are too many, for the pairs that are fixed or not. */
export function describeOrders({ orders, complete }: OrderSearch): string[] {
  const [usual, ...others] = orders;
  if (usual === undefined || others.length === 0) return [];
  // However many orders there are, a crash in one of them must not go unsaid.
  const endings = new Map(others.toReversed().map((order) => [describeEnding(order), order]));
  endings.delete(describeEnding(usual));
  const describe = (some: Iterable<PossibleOrder>): string[] => [
    ...new Set([...some].map((order) => describeDifference(usual, order))),
  ];
  const isShort = usual.lines.length + usual.stderr.length <= MAX_PAIRED_LINES;
  if (orders.length > READABLE_ORDERS && isShort) {
    return [...abridged(describe(endings.values())), ...describePairs(orders, complete)];
  }
  return abridged(describe([...endings.values(), ...others]));
}

/** A repeated line is told apart by which of its appearances it is. */
function positionsOf(order: PossibleOrder): Map<string, number> {
  const positions = new Map<string, number>();
  const counts = new Map<string, number>();
  for (const [index, line] of namedLines(order).entries()) {
    const count = (counts.get(line) ?? 0) + 1;
    counts.set(line, count);
    positions.set(count === 1 ? line : `${line} (${count})`, index);
  }
  return positions;
}

function describePairs(orders: readonly PossibleOrder[], complete: boolean): string[] {
  const positions = orders.map(positionsOf);
  const everLine = [...new Set(positions.flatMap((each) => [...each.keys()]))];
  const lines = everLine.filter((line) => positions.every((each) => each.has(line)));
  const precedes = (a: string, b: string): boolean =>
    positions.every((each) => (each.get(a) ?? 0) < (each.get(b) ?? 0));
  const after = new Map(lines.map((a) => [a, lines.filter((b) => precedes(a, b))]));
  const isAfter = (a: string, b: string): boolean => after.get(a)?.includes(b) ?? false;

  const always = complete ? 'always comes before' : 'came, in every order found, before';
  const fixed = lines.flatMap((a) => {
    // What follows from two other sentences goes unsaid.
    const next = after.get(a)?.filter((b, _, all) => !all.some((between) => isAfter(between, b)));
    return next?.length ? [`${a} ${always} ${listed(next)}.`] : [];
  });
  const free = lines.flatMap((a, index) => {
    const rivals = lines.slice(index + 1).filter((b) => !isAfter(a, b) && !isAfter(b, a));
    return rivals.length > 0 ? [`${a} can come before or after ${listed(rivals)}.`] : [];
  });
  const optional = everLine.filter((line) => !lines.includes(line));
  return [
    ...abridged(fixed.length > 0 || lines.length < 2 ? fixed : ['No two lines keep one order.']),
    ...abridged(free),
    ...(optional.length > 0 ? [`Only some orders print ${listed(optional)}.`] : []),
  ];
}

function abridged(sentences: readonly string[]): string[] {
  const left = sentences.length - MAX_SENTENCES;
  return left > 0 ? [...sentences.slice(0, MAX_SENTENCES), `… and ${left} more.`] : [...sentences];
}
