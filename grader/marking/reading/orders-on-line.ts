/** A form's one-line box puts orders side by side. */
import type { Lines } from '../mark.ts';
import { OR_ON_LINE } from './cues.ts';
import { looseOrder, type PrintedLines } from './printed-lines.ts';

/** These say that another order follows. */
const ANNOUNCING = [
  /[,;]?\s*["']?(?:-{3,}|—-?)(?![->])["']?[,;]?\s*/,
  /(?:^|[,;]?\s+)(?:or\s+)?(?:order|option|possibility) ?#?\d+[.:)]\s*/i,
  OR_ON_LINE,
];
/** These may as well part lines, and part orders only where each side is a whole one. */
const PARTING = [
  /(?<=[\])])[\s,;]+(?=[[(])/,
  /\s*[;；]\s*/,
  /\s*[/|]{1,2}\s*/,
  /\s*,\s*/,
  /(?:^|\s)\(?[\da-c][.)]\s/,
];
const MOST_SIDES = 24;

/** The orders on the line, with `---` between. `linesOf` reads one side. */
export function ordersOnLine(
  line: string,
  printed: PrintedLines,
  linesOf: (side: string) => Lines | undefined,
): string[] | undefined {
  const sidesAt = (pattern: RegExp) =>
    pattern.test(line) && !printed.anyMatches(pattern) ? [line.split(pattern).map(inFull)] : [];
  // The 2 of `beats: 1 or 2` is a whole line.
  const inFull = (side: string, at: number, [first = '']: Lines) =>
    at > 0 && /^\d+$/.test(side) && !printed.has(side) && printed.has(first) && /\d$/.test(first)
      ? first.replace(/\d+$/, side)
      : side;
  const isFew = (sides: Lines) => sides.length <= MOST_SIDES;
  const isAnnounced = (sides: Lines) =>
    sides.every((side) => side === '' || linesOf(side)) &&
    !(line.includes('—') && !sides.some((side) => (linesOf(side)?.length ?? 0) > 1));
  const sides =
    ANNOUNCING.flatMap(sidesAt).filter(isFew).find(isAnnounced) ??
    PARTING.flatMap(sidesAt)
      .map((sides) => sides.filter(Boolean))
      .filter(isFew)
      .find((sides) => areOrders(sides, printed, linesOf));
  return sides?.flatMap((side) => ['---', side]).filter((side, index) => side && index > 0);
}

/** The same order twice is no race: its author may think that each line prints twice. */
function areOrders(
  sides: Lines,
  printed: PrintedLines,
  linesOf: (side: string) => Lines | undefined,
): boolean {
  const orders: Lines[] = [];
  for (const side of sides) {
    const lines = linesOf(side) ?? [];
    if (lines.length < 2 || !printed.isWholeOrder(lines)) return false;
    orders.push(lines);
  }
  return new Set(orders.map(looseOrder)).size > 1 && !printed.isWholeOrder(orders.flat());
}
