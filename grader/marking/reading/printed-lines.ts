/** The lines that a program is known to print, which settle how a typed answer is split. */
import { markedLines } from '../lines.ts';
import type { Lines } from '../mark.ts';

const QUOTES = /['"`‘’“”„«»]/g;

/** Looser than marking: this only recognises a line, and marking then judges it. */
export function looseKey(line: string): string {
  const key = line.toLowerCase().replace(QUOTES, '').trim();
  return key.replace(/\s+/g, /[[{]/.test(key) ? '' : ' ');
}

export class PrintedLines {
  /** The most lines in any order. */
  readonly longest: number;
  readonly lines: Lines;
  private readonly orders: readonly Lines[];
  private readonly spellings: ReadonlyMap<string, string>;
  private readonly bags: ReadonlySet<string>;

  constructor(orders: readonly Lines[]) {
    const joined = orders.map(markedLines);
    this.orders = joined;
    this.lines = [...new Set(joined.flat())];
    this.spellings = new Map(this.lines.map((line) => [looseKey(line), line]));
    this.bags = new Set(joined.map(bagOf));
    this.longest = Math.max(0, ...joined.map((lines) => lines.length));
  }

  has(line: string): boolean {
    return this.spellings.has(line) || this.spelling(line) !== undefined;
  }

  /** The line as the program prints it. */
  spelling(line: string): string | undefined {
    return this.spellings.get(looseKey(line));
  }

  anyMatches(pattern: RegExp): boolean {
    return this.lines.some((line) => pattern.test(line));
  }

  /** The most pieces that the separator cuts any one line into. */
  mostPieces(separator: RegExp): number {
    return Math.max(1, ...this.lines.map((line) => line.split(separator).length));
  }

  /** Whether these are all the lines of some order, however arranged. */
  isWholeOrder(lines: Lines): boolean {
    return lines.length <= this.longest && this.bags.has(bagOf(lines));
  }

  /** Whether the program prints them just so. */
  isOrder(lines: Lines): boolean {
    const key = looseOrder(lines);
    return this.orders.some((order) => looseOrder(order) === key);
  }

  /** Whether some order has all of these lines, each as often. */
  fitsOneOrder(lines: Lines): boolean {
    return (
      lines.length <= this.longest &&
      this.orders.some((order) => linesInCommon(order, lines) === lines.length)
    );
  }
}

/** However they are arranged. */
export function linesInCommon(a: Lines, b: Lines): number {
  const left = new Map<string, number>();
  for (const key of a.map(looseKey)) left.set(key, (left.get(key) ?? 0) + 1);
  return b.map(looseKey).filter((key) => {
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count > 0;
  }).length;
}

export const looseOrder = (lines: Lines): string => lines.map(looseKey).join('\n');

/** Equal for the same lines in any order. */
export function bagOf(lines: Lines): string {
  return lines.map(looseKey).sort().join('\n');
}
