/** Gathers an answer's parts into orders, and sets its prose aside. */
import type { Lines } from '../mark.ts';
import { ALSO, NOT, OR, RETRACTION, SECOND_THOUGHT } from './cues.ts';
import { isLine, type Line, type Log, type Part, quote } from './parts.ts';
import { linesInCommon, orderKey, type PrintedLines } from './printed-lines.ts';
import { countWords } from './words.ts';

/** Prose, or a remark `on` a line. */
export interface Aside {
  readonly text: string;
  readonly on?: string;
}

export interface Grouped {
  readonly orders: Lines[];
  readonly asides: Aside[];
  /** Too long to be sure that they are lines, and too short to be sure that they are prose. */
  readonly strays: string[];
}

/** Lines that follow each other, and whatever stands before them. */
interface Run {
  readonly before: Exclude<Part, Line>[];
  readonly lines: Line[];
}

const STRAY_WORDS = 3;
const textsOf = (lines: readonly Line[]): Lines => lines.map(({ text }) => text);
const has = (run: Run, kind: Part['kind']) => run.before.some((part) => part.kind === kind);
const wordsBefore = ({ before }: Run) =>
  before.flatMap((part) => ('text' in part && part.kind !== 'separator' ? part.text : []));

export function group(parts: readonly Part[], printed: PrintedLines, log: Log): Grouped {
  const runs = withoutCommentary(runsOf(parts), printed);
  const orders: Line[][] = [];
  const asides: Aside[] = [];
  const strays: string[] = [];
  let order: Line[] = [];
  const close = () => {
    if (order.length > 0) orders.push(order);
    order = [];
  };

  for (const [at, run] of runs.entries()) {
    const isRival = !has(run, 'separator') && startsRival(textsOf(order), runs, at, printed);
    const opensOrder = isRival || (has(run, 'separator') && run.lines.length > 0);
    if (isRival) {
      const [word] = run.before.filter((part) => part.kind === 'phrase');
      log.steps.add(word ? `took ${quote(word.text)} for ---` : 'found where each order begins');
      close();
    }
    const heading = wordsBefore(run).at(-1) ?? '';
    if (run.lines.length > 0 && disowns(heading, isRival)) {
      log.doubts(`It is unclear whether the lines after ${quote(heading)} are part of the answer.`);
    }
    let or = '';
    for (const part of run.before) {
      if (part.kind === 'separator') {
        close();
        or = OR.open(part.text) ? `${part.text} ` : '';
      } else if (part.kind === 'prose') {
        const introduces = opensOrder && part.text === heading && !RETRACTION.areIn(heading);
        const text = (opensOrder ? '' : or) + part.text;
        if (!introduces || !(OR.open(text) || ALSO.areIn(text))) asides.push({ text });
      } else if (part.kind === 'phrase' && !isRival) {
        if (countWords(part.text) === STRAY_WORDS) strays.push(part.text);
        else order.push({ kind: 'line', text: part.text });
      }
    }
    order.push(...run.lines);
  }
  close();

  for (const lines of orders) {
    if (isMisnumbered(lines))
      log.doubts('The lines are numbered in one order and listed in another.');
    for (const { text, remark } of lines) if (remark) asides.push({ text: remark, on: text });
  }
  return { orders: orders.map(textsOf), asides, strays };
}

function runsOf(parts: readonly Part[]): Run[] {
  let run: Run = { before: [], lines: [] };
  const runs = [run];
  for (const part of parts) {
    const restarts = isLine(part) && part.rank === 1 && run.lines.at(-1)?.rank !== undefined;
    if (run.lines.length > 0 && (!isLine(part) || (restarts && run.lines[0]?.rank === 1))) {
      run = { before: [], lines: [] };
      runs.push(run);
    }
    if (isLine(part)) run.lines.push(part);
    else run.before.push(part);
  }
  return runs;
}

/** Beside a bare order, a passage in which every line has a remark goes through it again. */
function withoutCommentary(runs: Run[], printed: PrintedLines): Run[] {
  const isBare = ({ lines }: Run) => lines.length > 0 && lines.every(({ remark }) => !remark);
  const bare = runs.filter(isBare).flatMap(({ lines }) => textsOf(lines));
  if (bare.length === 0) return runs;
  let introduced = false;
  let previous: Run | undefined;
  return runs.map((run) => {
    const heading = wordsBefore(run).at(-1);
    if (heading !== undefined || has(run, 'separator')) {
      introduced = has(run, 'prose') && !OR.open(heading ?? '') && !ALSO.areIn(heading ?? '');
    }
    const lines = textsOf(run.lines);
    const repeats = !printed.fitsOneOrder([...bare, ...lines]);
    const explains =
      !has(run, 'separator') || has(run, 'prose')
        ? run.lines.every(({ remark = '' }) => countWords(remark) >= (introduced ? 1 : 3))
        : false;
    const isOtherOrder = printed.isWholeOrder(lines) && orderKey(lines) !== orderKey(bare);
    const isParallel =
      previous && wordsBefore(previous).at(-1)?.replace(/\d/g, '') === heading?.replace(/\d/g, '');
    previous = run;
    const isAbout = introduced ? !(isOtherOrder && isParallel) : !isOtherOrder;
    const isOwn = lines.some((line) => printed.has(line));
    if (lines.length === 0 || !repeats || !explains || !isAbout || !isOwn) return run;
    const prose = run.lines.map(({ text, remark }) => ({
      kind: 'prose' as const,
      text: OR.open(remark ?? '') ? `${remark}` : `${text}: ${remark}`,
    }));
    return { before: [...run.before, ...prose], lines: [] };
  });
}

/** Whether the lines from `runs[at]` on are another attempt at `order`, and not more of it. */
function startsRival(order: Lines, runs: readonly Run[], at: number, printed: PrintedLines) {
  const run = runs[at];
  if (!run || order.length === 0 || run.lines.length === 0) return false;
  let next = textsOf(run.lines);
  for (const later of printed.isWholeOrder(order) ? runs.slice(at + 1, at + printed.longest) : []) {
    const longer = [...next, ...textsOf(later.lines)];
    if (has(later, 'separator') || !printed.fitsOneOrder(longer)) break;
    next = longer;
  }
  if (printed.fitsOneOrder([...order, ...next])) return false;
  const areWhole = printed.isWholeOrder(order) && printed.isWholeOrder(next);
  const areLong = order.length > 1 && next.length > 1;
  const differ = orderKey(order) !== orderKey(next);
  // The same order twice, with nothing said between, may mean that each line prints twice.
  if (!has(run, 'prose') && !has(run, 'edge')) {
    return areWhole && differ && (areLong || has(run, 'phrase'));
  }
  if (has(run, 'phrase') && !(areWhole && differ)) return false;
  if (areWhole || !areLong) return areWhole;
  const longer = Math.max(order.length, next.length);
  return longer <= 2 * printed.longest && 2 * linesInCommon(order, next) >= longer;
}

/** As in "but never:" or "No, wait:". */
function disowns(heading: string, isRival: boolean): boolean {
  if (OR.open(heading) || ALSO.areIn(heading)) return false;
  const isLabel = /[:：]$/.test(heading);
  if (NOT.close(heading) && (isLabel || isRival)) return true;
  return (
    isRival &&
    (SECOND_THOUGHT.open(heading) || (NOT.areIn(heading) && countWords(heading) < 7 && isLabel))
  );
}

function isMisnumbered(lines: readonly Line[]): boolean {
  const ranks = lines.map(({ rank }) => rank ?? 0);
  const sorted = ranks.toSorted((a, b) => a - b);
  return sorted.every((rank, at) => rank === at + 1) && ranks.some((rank, at) => rank !== at + 1);
}
