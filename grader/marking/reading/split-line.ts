/** Splits several printed lines that were typed on one. */
import type { PrintedLines } from './printed-lines.ts';

export type Split =
  { readonly lines: string[]; readonly step: string } | { readonly ambiguity: string };

/** Spaces come last: where there is a plainer separator, it is the one that was meant. */
const SEPARATORS: readonly (readonly [name: string, pattern: RegExp])[] = [
  ['numbers', /(?:\s*(?:[,;→]|[-=]>)\s*|\s+)\(?\d+(?:[.)](?!\d)\s*|(?::| -)\s+)/],
  ['letters', /[,;]?\s+\(?(?:[a-z]|[ivx]+)\)\s*/],
  ['arrows', /\s*(?:-{1,5}>|={1,5}>|–>|—>|[→⇒⟶➔➜])\s*/],
  ['semicolons', /\s*[;；]\s*/],
  ['commas', /\s*[,，、،]\s*/],
  ['commas', /\s*,\s*(?:and then |then |and )?|\s+(?:and then|then|and)\s+/i],
  ['tabs', /\s*\t\s*/],
  ['marks between the lines', /\s*(?:\\n|[>|/•])\s*|\s+(?:--?|[–—*&])\s+|\.\s+/],
  ['quotes', /(?<=['"`’”])\s+(?=['"`‘“])/],
  ['spaces', /\s+/],
  ['commas and spaces', /[\s,;]+/],
];
/** These part an answer with unknown pieces only if half the pieces are printed lines. */
const COMMON_IN_PROSE = /spaces|marks/;
/** Readings are listed one by one, so their number needs a bound. */
const MOST_READINGS = 64;
const LONGEST_LINE = 5000;

/** Into lines that the program prints, or else that `isLine` takes, and nothing else. */
export function splitExactly(
  text: string,
  printed: PrintedLines,
  isLine = (line: string) => printed.has(line),
): Split | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  for (const [name, separator] of SEPARATORS) {
    if (!separator.test(text)) continue;
    const all = readings(text, separator, printed, isLine);
    if (all.length === 0) continue;
    const whole = all.length < MOST_READINGS ? all.filter((l) => printed.isWholeOrder(l)) : [];
    const [first = [], second] = whole.length > 0 ? whole : all;
    if (!second) return { lines: first, step: `split at ${name}` };
    return ambiguous(`it could be ${JSON.stringify(first)} or ${JSON.stringify(second)}`);
  }
  return splitTightly(text, printed);
}

/** `ABCD` or `1-2-3-4`. Either could be one line, so it must hold a whole order. */
function splitTightly(text: string, printed: PrintedLines): Split | undefined {
  const ways = [
    { lines: text.split('-'), step: 'split at hyphens' },
    { lines: [...text], step: 'took each character for a line' },
  ];
  return ways.find(({ lines }) => lines.length > 1 && printed.isWholeOrder(lines));
}

/** What is inside `[a, b]` or `(a, b)`. */
export function withoutBrackets(text: string): string {
  return /^(\[.+\]|\(.+\))$/.test(text) ? text.slice(1, -1).trim() : text;
}

/** For a whole order on one line, of which some part is nothing that the program prints. */
export function splitRoughly(text: string, printed: PrintedLines): Split | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  const isLine = (line: string) => printed.has(line);
  for (const [name, separator] of SEPARATORS) {
    const lines = text.split(separator).filter(Boolean);
    const [longest = []] = lines.length > 1 ? readings(text, separator, printed, isLine, true) : [];
    if (longest.length === 0) continue;
    if (!printed.anyMatches(separator)) {
      if (COMMON_IN_PROSE.test(name) && 2 * longest.length < lines.length) continue;
      return { lines, step: `split at ${name}` };
    }
    if (longest.length > 1) {
      return ambiguous(`the program's own lines hold ${name}, and part of it is none of them`);
    }
  }
  return undefined;
}

function ambiguous(why: string): Split {
  return { ambiguity: `The answer cannot be split into lines with certainty: ${why}.` };
}

/**
 * The ways to cover the text with printed lines, cutting only at the separator.
 * With `skipping`, one way that passes over whatever is no printed line.
 */
function readings(
  text: string,
  separator: RegExp,
  printed: PrintedLines,
  isLine: (line: string) => boolean,
  skipping = false,
): string[][] {
  // Pieces stand at the even places, and what parted them at the odd ones.
  const parts = text.split(new RegExp(`(${separator.source})`, separator.flags));
  const reach = 2 * printed.mostPieces(separator) + (printed.anyMatches(/[[{]/) ? 40 : 0);
  // Far more pieces than the program prints: no order, and slow to cover.
  if (parts.length > 3 * reach * printed.longest) return [];
  const from = new Map<number, string[][]>([[parts.length + 1, [[]]]]);
  for (let start = parts.length - 1; start >= 0; start -= 2) {
    const found: string[][] = [];
    for (let end = start + 1; end <= Math.min(parts.length, start + reach); end += 2) {
      const rests = from.get(end + 1) ?? [];
      const line = rests.length > 0 ? parts.slice(start, end).join('') : '';
      if (line && isLine(line)) found.push(...rests.map((rest) => [line, ...rest]));
    }
    const pass = found.length === 0 && (skipping || parts[start] === '');
    from.set(
      start,
      pass ? (from.get(start + 2) ?? []) : found.slice(0, skipping ? 1 : MOST_READINGS),
    );
  }
  return from.get(0) ?? [];
}
