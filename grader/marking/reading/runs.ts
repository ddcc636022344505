import type { Lines } from '../mark.ts';
import { isLine, type Line, type Part } from './parts.ts';
import type { PrintedLines } from './printed-lines.ts';

/** Lines that follow each other, and whatever stands before them. */
export interface Run {
  readonly before: Exclude<Part, Line>[];
  readonly lines: Line[];
}

export function runsOf(parts: readonly Part[]): Run[] {
  let run: Run = { before: [], lines: [] };
  const runs = [run];
  for (const part of parts) {
    const countsAnew = isLine(part) && part.rank === 1 && run.lines[0]?.rank === 1;
    if (run.lines.length > 0 && (!isLine(part) || countsAnew)) {
      run = { before: [], lines: [] };
      runs.push(run);
    }
    if (isLine(part)) run.lines.push(part);
    else run.before.push(part);
  }
  return runs;
}

/** Parts a bare order from a second pass, with remarks, that follows it without a break. */
export function withSecondPassApart(run: Run, printed: PrintedLines): Run[] {
  const at = run.lines.findIndex(({ remark }) => remark);
  const [bare, rest] = [run.lines.slice(0, at), run.lines.slice(at)];
  const isPass =
    at > 1 &&
    rest.every(({ remark }) => remark) &&
    [bare, rest].every((lines) => printed.isWholeOrder(textsOf(lines)));
  return isPass
    ? [
        { before: run.before, lines: bare },
        { before: [], lines: rest },
      ]
    : [run];
}

export const textsOf = (lines: readonly Line[]): Lines => lines.map(({ text }) => text);

export const follows = (run: Run, kind: Part['kind']): boolean =>
  run.before.some((part) => part.kind === kind);

/** Equal for "Case 1" and "Case 2". */
export const unnumbered = (heading: string): string => heading.replace(/\d|\b[a-z]\b/gi, '');

/** The last words before its lines, or ''. */
export function headingOf({ before }: Run): string {
  const words = before.findLast((part) => part.kind === 'prose' || part.kind === 'phrase');
  return words?.text ?? '';
}
