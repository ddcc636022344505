/** Finds where one order of a race ends and the next begins, when it is not at a line of `---`. */
import type { Lines } from './mark.ts';
import { type PrintedLines, unwrapped } from './printed-lines.ts';
import { LONGEST_LINE, splitExactly, splitRoughly, withoutBrackets } from './split-line.ts';

export const BETWEEN_ORDERS =
  /^(?:[-–—]{2,}|[–—]|(?:[-*_=] ?){3,}|-* ?or ?-*:?|(?:or )?(?:order|option|possibility) ?#?\d+[.:)]?)$/i;

/** These say that another order follows. */
const ANNOUNCING = [
  /[,;]?\s*["']?(?:-{3,}|—-?)(?![->])["']?[,;]?\s*/,
  /(?:^|[,;]?\s+)(?:or\s+)?(?:order|option|possibility) ?#?\d+[.:)]\s*/i,
  /^either\s+|(?:^|[,;]?\s+)or(?:[,:]?\s+|$)/i,
];
/** These may as well part lines, and part orders only where each side is a whole one. */
const PARTING = [/(?<=[\])])[\s,;]+(?=[[(])/, /\s*;\s*/, /\s*[/|]\s*/, /\s*,\s*/];

/** A form's one-line box puts orders side by side. Gives them with `---` between. */
export function ordersOnLine(line: string, printed: PrintedLines): string[] | undefined {
  if (printed.has(line) || BETWEEN_ORDERS.test(line) || line.length > LONGEST_LINE) return;
  const bare = (side: string) => (printed.has(side) ? side : withoutBrackets(side));
  const sidesAt = (pattern: RegExp) =>
    pattern.test(line) && !printed.anyMatches(pattern) ? [line.split(pattern).map(bare)] : [];
  const linesOf = (side: string): Lines => {
    const split = splitExactly(side, printed);
    return split && 'lines' in split ? split.lines : [];
  };
  const holdsLines = (side: string) =>
    side === '' || printed.has(side) || splitRoughly(side, printed) || splitExactly(side, printed);

  const sides =
    ANNOUNCING.flatMap(sidesAt).find(
      (sides) => sides.every(holdsLines) && !(line.includes(' — ') && printed.isWholeOrder(sides)),
    ) ?? PARTING.flatMap(sidesAt).find((sides) => areOrders(sides.map(linesOf), printed));
  return sides?.flatMap((side) => ['---', side]).filter((side, index) => side && index > 0);
}

/** The paragraphs of an answer, if each is a whole order. `read` gives a paragraph's lines. */
export function ordersInParagraphs(
  text: string,
  printed: PrintedLines,
  read: (typed: string[]) => string[],
): string[][] | undefined {
  const paragraphs = text.trim().split(/\n\s*\n/);
  if (paragraphs.length < 2) return;
  const orders = paragraphs.map((paragraph) => read(unwrapped(paragraph.split('\n'))));
  return areOrders(orders, printed) ? orders : undefined;
}

/** The same order twice is no race: its author may think that each line prints twice. */
function areOrders(orders: readonly Lines[], printed: PrintedLines): boolean {
  return (
    orders.every((lines) => lines.length > 1 && printed.isWholeOrder(lines)) &&
    new Set(orders.map((lines) => lines.join('\n'))).size > 1 &&
    !printed.isWholeOrder(orders.flat())
  );
}
