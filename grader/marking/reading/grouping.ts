/** Gathers an answer's parts into orders, and sets its prose aside. */
import type { Lines } from '../mark.ts';
import { offersAnother, withCommentaryAsProse } from './commentary.ts';
import { HEADING, NOT, OR, RETRACTION, SECOND_THOUGHT } from './cues.ts';
import { type AnswerPart, inQuotes, type Line, type ReadingLog } from './parts.ts';
import {
  follows,
  headingOf,
  type Passage,
  passagesOf,
  textsOf,
  unnumbered,
  withSecondPassApart,
} from './passages.ts';
import { bagOf, linesInCommon, looseOrder, type PrintedLines } from './printed-lines.ts';
import { isForeign } from './prose.ts';
import { countWords } from './words.ts';

/** Prose, or a remark `on` a line. */
export interface Aside {
  readonly text: string;
  readonly on?: string;
  /** Too long to be sure that it is a line, and too short to be sure that it is prose. */
  readonly isStray?: boolean;
}

export function group(
  parts: readonly AnswerPart[],
  printed: PrintedLines,
  log: ReadingLog,
): { orders: Lines[]; asides: Aside[] } {
  const split = passagesOf(parts).flatMap((passage) => withSecondPassApart(passage, printed));
  const passages = withTitlesAsProse(withCommentaryAsProse(split, printed), printed);
  const asides: Aside[] = [];
  let order: Line[] = [];
  const orders = [order];
  const startOrder = () => {
    order = [];
    orders.push(order);
  };

  for (const [at, passage] of passages.entries()) {
    const heading = passage.lines.length > 0 ? headingOf(passage) : '';
    const isParted = follows(passage, 'separator');
    const isRival = !isParted && startsRival(textsOf(order), passages, at, printed);
    const opensOrder = isRival || (isParted && passage.lines.length > 0);
    if (isRival) {
      const byWord = follows(passage, 'phrase');
      log.steps.add(byWord ? `took ${inQuotes(heading)} for ---` : 'found where each order begins');
      startOrder();
    }
    // After a plain order, "In the code: b, a" may be no order at all.
    const isInPassing =
      isRival &&
      passage === passages.find(isLabelledInline) &&
      !offersAnother(heading) &&
      !HEADING.are(heading) &&
      looseOrder(textsOf(passage.lines)) !== looseOrder(textsOf(orders.at(-2) ?? [])) &&
      headingOf(passages[0] ?? passage) === '';
    if (isInPassing || disowns(heading, isRival)) {
      log.doubts(
        `It is unclear whether the lines after ${inQuotes(heading)} are part of the answer.`,
      );
    }
    let or = '';
    for (const part of passage.before) {
      if (!('text' in part)) continue;
      const { kind, text } = part;
      if (kind === 'separator') {
        startOrder();
        or = OR.open(text) && !opensOrder ? `${text} ` : '';
      } else if (kind === 'prose') {
        const isKept = opensOrder && offersAnother(text) && !RETRACTION.areIn(text);
        // A heading such as "or maybe:" is no hedge when its order follows it.
        if (!(isKept && text === heading)) asides.push({ text: or + text });
      } else if (!isRival) {
        if (part.isStray) asides.push({ text: or + text, isStray: true });
        else order.push({ kind: 'line', text });
      }
    }
    order.push(...passage.lines);
  }

  const filled = orders.filter((lines) => lines.length > 0);
  if (hasPartialOr(parts, filled.map(textsOf), printed)) {
    log.doubts('An "or" may part whole orders, or only some of their lines.');
  }
  if (filled.some(isMisnumbered)) {
    log.doubts('The lines are numbered in one order and listed in another.');
  }
  const shorthand = filled.map((lines) => shorthandIn(lines, printed)).find(Boolean);
  if (shorthand) log.doubts(`${inQuotes(shorthand.text)} seems to stand for several lines.`);
  for (const { text, remark } of filled.flat()) if (remark) asides.push({ text: remark, on: text });
  return { orders: filled.map(textsOf), asides };
}

/** As in `a`, `b or c`, `c or b`, where the lines that both orders share are given once. */
function hasPartialOr(
  parts: readonly AnswerPart[],
  orders: readonly Lines[],
  printed: PrintedLines,
) {
  const [first = [], second = []] = orders;
  if (orders.every((lines) => printed.isWholeOrder(lines))) return false;
  const ors = parts.filter((part) => part.kind === 'separator');
  if (ors.some(({ isInline }) => isInline))
    return orders.some(({ length }) => length !== first.length);
  if (!ors.some(({ text }) => OR.open(text))) return false;
  return second.slice(0, printed.longest).some((_, at) => {
    const [end, start] = [first.slice(-at - 1), second.slice(0, at + 1)];
    const isRearranged = bagOf(end) === bagOf(start) && end[0] !== start[0];
    const joined = [...first, ...second.slice(at + 1)].filter((line) => printed.has(line));
    return isRearranged && first.length > start.length && printed.isWholeOrder(joined);
  });
}

/** A title or a signature stands outside the lines, and is not written as the program writes. */
function withTitlesAsProse(passages: readonly Passage[], printed: PrintedLines): Passage[] {
  const isUnlikeOutput = (text: string) =>
    HEADING.areIn(text) ||
    (/^\p{Lu}/u.test(text) && !printed.anyMatches(/^\p{Lu}\p{Ll}/u)) ||
    (isForeign(text) && !printed.lines.some(isForeign));
  const headings = [...new Set(passages.filter(({ lines }) => lines.length > 0).map(headingOf))];
  const isOneOfSeries = (text: string) =>
    text !== '' &&
    headings.some(
      (other) => other !== text && other !== '' && unnumbered(other) === unnumbered(text),
    );
  // A word before only the first of two whole orders is "either".
  const opensPair =
    [passages[0], passages[1]].every(
      (passage) => passage && printed.isWholeOrder(textsOf(passage.lines)),
    ) && !passages[1]?.before.some((part) => part.kind === 'phrase' && part.text === headings[0]);
  return passages.map((passage, at) => {
    let isApart = at === 0 && passage.lines.length > 0;
    const before = passage.before.map((part) => {
      if (part.kind === 'separator') isApart = passage.lines.length > 0;
      else if (part.kind !== 'phrase') isApart ||= at > 0 && passage.lines.length === 0;
      else if (
        (isApart && (isUnlikeOutput(part.text) || (at === 0 && opensPair))) ||
        isOneOfSeries(part.text)
      )
        return { kind: 'prose' as const, text: part.text };
      return part;
    });
    return { before, lines: passage.lines };
  });
}

/** Whether the lines from `passages[at]` on are another attempt at `order`, and not more of it. */
function startsRival(
  order: Lines,
  passages: readonly Passage[],
  at: number,
  printed: PrintedLines,
) {
  const passage = passages[at];
  if (!passage || order.length === 0 || passage.lines.length === 0) return false;
  let next = textsOf(passage.lines);
  for (const later of printed.isWholeOrder(order)
    ? passages.slice(at + 1, at + printed.longest)
    : []) {
    const longer = [...next, ...textsOf(later.lines)];
    if (follows(later, 'separator') || !printed.fitsOneOrder(longer)) break;
    next = longer;
  }
  if (printed.fitsOneOrder([...order, ...next])) return false;
  const areWhole = printed.isWholeOrder(order) && printed.isWholeOrder(next);
  const areLong = order.length > 1 && next.length > 1;
  // The same order twice, with no label between, may mean that each line prints twice.
  if (follows(passage, 'phrase') || !(follows(passage, 'prose') || follows(passage, 'edge'))) {
    return (
      areWhole && (areLong || follows(passage, 'phrase')) && looseOrder(order) !== looseOrder(next)
    );
  }
  if (areWhole || !areLong) return areWhole;
  const longer = Math.max(order.length, next.length);
  return longer <= 2 * printed.longest && 2 * linesInCommon(order, next) >= longer;
}

const isLabelledInline = ({ before }: Passage) =>
  before.some((part) => part.kind === 'prose' && part.isInline);

/** As in "but never:" or "No, wait:". */
function disowns(heading: string, isRival: boolean): boolean {
  if (heading === '' || offersAnother(heading) || /^if\b/i.test(heading)) return false;
  const isLabel = /[:：]$/.test(heading);
  if (NOT.close(heading) && (isLabel || isRival)) return true;
  const isDenial = isLabel && NOT.areIn(heading) && countWords(heading) < 7;
  return isRival && (isDenial || SECOND_THOUGHT.open(heading));
}

/** As in `no (x2)` or `chunk 1..3`. */
function shorthandIn(lines: readonly Line[], printed: PrintedLines): Line | undefined {
  return lines.find(({ text, remark = '' }) =>
    /^(?:[x×] ?[2-9]|[2-9] ?(?:[x×]|times)|twice)$/i.test(remark)
      ? lines.filter((line) => line.text === text).length === 1
      : !printed.has(text) && printed.has(/^(.*\d)(?:\.{2,3}|[…–-])\d+$/.exec(text)?.[1] ?? ''),
  );
}

function isMisnumbered(lines: readonly Line[]): boolean {
  const ranks = lines.map(({ rank }) => rank ?? 0);
  const sorted = ranks.toSorted((a, b) => a - b);
  return sorted.every((rank, at) => rank === at + 1) && ranks.some((rank, at) => rank !== at + 1);
}
