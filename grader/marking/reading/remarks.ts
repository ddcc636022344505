/** Finds where a line ends and a remark on it begins. */
import type { Lines } from '../mark.ts';
import { BECAUSE, COURTESY, HEADING, LOOP_TERM, OR, ORDINAL } from './cues.ts';
import { LIST_MARK, withoutMarkdown } from './dress.ts';
import type { OutputReader, Reading } from './output-reader.ts';
import { countWords, placedWords } from './words.ts';

/** After these, whatever follows is a remark. */
const COMMENT = /\/\/|\/\*|<!--|\s#|<-+|<=|[←⬅👈]/gu;
const SOFT_MARK =
  /\s?[(（]|\s{1,4}\[|\s(?:--?|=|…|\.{3}|[-=]+>)\s|\s?[–—→]|[:：]|\t| {2}|[.,;]\s|[。，]/g;
const CLOSED = /[)）\]][\p{P}\s]{0,3}$|[)）\]]\s*(?:[-–—:]|\/\/)/u;
const BETWEEN_REMARKED = [
  /(?<=[)）])\s*(?:[,;，、→]|[-=]>|\s)\s*(?:and )?/,
  /\s*[;；]\s*/,
  /\s*[,，]\s*/,
];
/** Each cut costs a reading of the line. */
const MOST_CUTS = 12;

interface Cut {
  readonly head: string;
  /** A sign. Empty before a word such as "because", and at a wide space. */
  readonly mark: string;
  readonly tail: string;
  readonly isComment: boolean;
}

export interface Remarked {
  readonly output: Reading;
  readonly remark?: string;
}

/** Undefined unless the text begins with output. */
export function withRemark(text: string, reader: OutputReader): Remarked | undefined {
  const { vocabulary } = reader;
  const whole = reader.read(text);
  const isOwn = whole?.lines.every((line) => vocabulary.isOwn(line));
  if (whole && isOwn && (whole.lines.length === 1 || !text.includes('//')))
    return { output: whole };
  const isSure = ({ lines }: Reading) => lines.every((line) => vocabulary.resemblesLine(line));
  let best: Remarked | undefined;
  let mayGoOn = true;
  for (const cut of cutsOf(/^[*_`]/.test(text) ? withoutMarkdown(text) : text)) {
    const output = reader.read(cut.head);
    // A comma may only part a list's items, and the colon of `file: found` is part of the line.
    const isWeak = /^[.,;，。]$/.test(cut.mark);
    if (!output || (whole && (isWeak || (isSure(whole) && !isSure(output))))) continue;
    if (!(mayGoOn || isSure(output)) || !isRemark(cut, output.lines, reader)) continue;
    best = { output, remark: cut.tail.replace(/^([^([（]+)[)\]）]$/, '$1') };
    mayGoOn = isWeak;
    if (!isWeak && isSure(output)) break;
  }
  return best ?? (whole && { output: whole });
}

/** Several lines typed on one, each with any remark: `tick (its own queue), promise (a job)`. */
export function eachWithRemark(text: string, reader: OutputReader): Remarked[] | undefined {
  for (const separator of BETWEEN_REMARKED) {
    const pieces = text.split(separator).filter(Boolean);
    if (pieces.length < 2 || pieces.length > 2 * reader.vocabulary.printed.longest) continue;
    const items: Remarked[] = [];
    for (const piece of pieces) {
      const item = withRemark(piece.replace(LIST_MARK, ''), reader);
      const hidesLine =
        !piece.includes('(') && reader.vocabulary.mentionsIn(item?.remark ?? '').length > 0;
      if (!item || hidesLine) break;
      items.push(item);
    }
    if (items.length === pieces.length && items.slice(0, -1).some(({ remark }) => remark)) {
      return items;
    }
  }
  return undefined;
}

/** A line that the program does not account for, with a remark: `ready // at the very end`. */
export function guessWithRemark(text: string): Remarked | undefined {
  const cut = cutsOf(text).find(({ mark }) => !/^[.,;:：，。]?$/.test(mark));
  if (!cut) return undefined;
  const { head, mark, tail, isComment } = cut;
  if (countWords(head) > (isComment ? 3 : 2) || HEADING.are(head) || OR.are(head)) return undefined;
  const isGuess =
    isComment ||
    (/^[a-z][\w ]*$/.test(head) &&
      !LOOP_TERM.areIn(head) &&
      (!/[([]/.test(mark) || CLOSED.test(tail)));
  return isGuess ? { output: { lines: [head], steps: [] }, remark: tail } : undefined;
}

function isRemark({ mark, tail, isComment }: Cut, lines: Lines, reader: OutputReader): boolean {
  if (isComment) return true;
  // "tick (the callback) runs first" is a sentence.
  if (/^[(（[]/.test(mark)) return CLOSED.test(tail);
  if (mark === '' && OR.open(tail)) return lines.length > 1 || countWords(tail) < 5;
  if (/^\d+$/.test(tail)) return /^-*$/.test(mark) && !/\d$/.test(lines.at(-1) ?? '');
  if (ORDINAL.are(tail) && !reader.vocabulary.isOwn(tail)) return true;
  if (/^[-–—]/.test(mark) && LOOP_TERM.are(tail) && !reader.vocabulary.isOwn(tail)) return true;
  if (reader.read(tail)) return false;
  if (/^[,，]/.test(mark)) {
    const isWhole = lines.length > 1 && reader.vocabulary.printed.isWholeOrder(lines);
    return BECAUSE.open(tail) || COURTESY.are(tail) || (isWhole && countWords(tail) >= 3);
  }
  // `timer: fired` is a guess at the line.
  return !/^[:：;.=]|>|→/.test(mark) || countWords(tail) > 1 || LOOP_TERM.areIn(tail);
}

/** From the left. */
function cutsOf(line: string): Cut[] {
  const marks = (pattern: RegExp) =>
    [...line.matchAll(pattern)]
      .slice(0, MOST_CUTS)
      .map(({ 0: mark, index }) => ({ mark, index, isComment: pattern === COMMENT }));
  const words = placedWords(line)
    .slice(1, 2 * MOST_CUTS)
    .filter(({ text, start }) => {
      const next = line.slice(start, start + 20);
      return (BECAUSE.open(next) && !/^(?:as|so|da|car|bo)$/.test(text)) || OR.open(next);
    })
    .map(({ start }) => ({ mark: '', index: start, isComment: false }));
  return [...marks(COMMENT), ...marks(SOFT_MARK), ...words.slice(0, 2)]
    .sort((a, b) => a.index - b.index)
    .map(({ mark, index, isComment }) => ({
      head: line.slice(0, index).trim(),
      mark: mark.trim(),
      tail: line.slice(index + mark.length).trim(),
      isComment,
    }))
    .filter(({ head, tail }) => head !== '' && tail !== '');
}
