import type { Lines } from '../mark.ts';
import { type AnswerPart, isLine, type Line } from './parts.ts';
import type { PrintedLines } from './printed-lines.ts';

/** Lines that follow each other, and whatever stands before them. */
export interface Passage {
  readonly before: Exclude<AnswerPart, Line>[];
  readonly lines: Line[];
}

export function passagesOf(parts: readonly AnswerPart[]): Passage[] {
  let passage: Passage = { before: [], lines: [] };
  const passages = [passage];
  for (const part of parts) {
    const countsAnew = isLine(part) && part.rank === 1 && passage.lines[0]?.rank === 1;
    if (passage.lines.length > 0 && (!isLine(part) || countsAnew)) {
      passage = { before: [], lines: [] };
      passages.push(passage);
    }
    if (isLine(part)) passage.lines.push(part);
    else passage.before.push(part);
  }
  return passages;
}

/** Parts a bare order from a second pass, with remarks, that follows it without a break. */
export function withSecondPassApart(passage: Passage, printed: PrintedLines): Passage[] {
  const at = passage.lines.findIndex(({ remark }) => remark);
  const [bare, rest] = [passage.lines.slice(0, at), passage.lines.slice(at)];
  const isPass =
    at > 1 &&
    rest.every(({ remark }) => remark) &&
    [bare, rest].every((lines) => printed.isWholeOrder(textsOf(lines)));
  return isPass
    ? [
        { before: passage.before, lines: bare },
        { before: [], lines: rest },
      ]
    : [passage];
}

export const textsOf = (lines: readonly Line[]): Lines => lines.map(({ text }) => text);

export const follows = (passage: Passage, kind: AnswerPart['kind']): boolean =>
  passage.before.some((part) => part.kind === kind);

/** Equal for "Case 1" and "Case 2". */
export const unnumbered = (heading: string): string => heading.replace(/\d|\b[a-z]\b/gi, '');

/** The last words before its lines, or ''. */
export function headingOf({ before }: Passage): string {
  const words = before.findLast((part) => part.kind === 'prose' || part.kind === 'phrase');
  return words?.text ?? '';
}
