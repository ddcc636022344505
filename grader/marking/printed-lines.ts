/** The lines that a program is known to print, which settle how a typed answer is split. */
import type { Lines } from './mark.ts';

const QUOTES = /['"`‘’“”„«»]/g;

/** Looser than marking: this only recognises a line, and marking then judges it. */
export function looseKey(line: string): string {
  const key = line.toLowerCase().replace(QUOTES, '').trim();
  return key.replace(/\s+/g, /[[{]/.test(key) ? '' : ' ');
}

/** Drops blank lines, and puts an object that wraps over several lines on one. */
export function unwrapped(lines: Lines): string[] {
  const whole: string[] = [];
  let open: string[] = [];
  let depth = 0;
  for (const line of lines.map((text) => text.trim())) {
    if (line === '') continue;
    if (depth === 0 && !/[[{]/.test(line)) {
      whole.push(line);
      continue;
    }
    open.push(line);
    depth += line.split(/[[{]/).length - line.split(/[\]}]/).length;
    if (depth > 0) continue;
    whole.push(open.join(' '));
    open = [];
    depth = 0;
  }
  return [...whole, ...open];
}

export class PrintedLines {
  /** The most lines in any order. */
  readonly longest: number;
  private readonly spellings: ReadonlyMap<string, string>;
  private readonly lines: readonly string[];
  private readonly bags: ReadonlySet<string>;

  constructor(orders: readonly Lines[]) {
    const joined = orders.map(unwrapped);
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
    return this.bags.has(bagOf(lines));
  }
}

function bagOf(lines: Lines): string {
  return lines.map(looseKey).sort().join('\n');
}
