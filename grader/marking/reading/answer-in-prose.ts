/** Reads an answer that gives its lines in sentences. */
import type { Lines } from '../mark.ts';
import { AND, COURTESY, NOT, THEN } from './cues.ts';
import type { Aside } from './grouping.ts';
import { type List, listsIn, sentencesOf } from './lists-in-prose.ts';
import type { ReadingLog } from './parts.ts';
import { isInterjection } from './prose.ts';
import type { Vocabulary } from './vocabulary.ts';
import { countWords, wordsOf } from './words.ts';

const SEQUEL = /^(?:and|then|after|next|finally|followed|last)/i;
const PRINTS = /(?:\b(?:prints?|logs?|outputs?|is|be|only|just)|[:'"`“])[\s:'"`“]{0,3}$/i;

/** The first order that the prose spells out. Any others are found as hedges are. */
export function orderInProse(
  prose: Lines,
  vocabulary: Vocabulary,
  log: ReadingLog,
): Lines | undefined {
  const { printed } = vocabulary;
  const lists = prose.flatMap(sentencesOf).flatMap((sentence) => listsIn(sentence, vocabulary));
  const affirmed = lists.filter((list) => !isDenied(list));
  const list = affirmed.find(({ lines }) => printed.isWholeOrder(lines)) ?? affirmed[0];
  const mentioned = printedLinesIn(prose, vocabulary);
  if (list) {
    const { lines, before } = list;
    // One word is no list, and may be in any sentence.
    const isStated = lines.length > 1 || countWords(before) === 0 || PRINTS.test(before);
    const isAll =
      mentioned.every((line) => lines.includes(line)) && (lists.length > 1 || !isCutShort(list));
    if (isStated && isAll) {
      log.steps.add('took the order from a sentence');
      return lines;
    }
  }
  const namesAll = mentioned.length === printed.lines.length && (list || mentioned.length > 1);
  if (namesAll)
    log.doubts('The answer names the printed lines in prose, and gives no list of them.');
  return undefined;
}

/** Whether the prose after an order, as in "and then b", names all the lines that it lacks. */
export function goesOnInProse(order: Lines, asides: readonly Aside[], vocabulary: Vocabulary) {
  if (vocabulary.printed.isWholeOrder(order)) return false;
  const sequels = asides
    .filter(
      ({ text, on }) =>
        (on
          ? order.length === 1
          : SEQUEL.test(text) || vocabulary.mentionsIn(text)[0]?.start === 0) && !NOT.areIn(text),
    )
    .map(({ text }) => text);
  const lacking = printedLinesIn(sequels, vocabulary).filter((line) => !order.includes(line));
  return lacking.length > 0 && vocabulary.printed.isWholeOrder([...order, ...lacking]);
}

/** Whether the lines would be a whole order if their unknown punctuation were removed. */
export function isLostInSigns(order: Lines, vocabulary: Vocabulary): boolean {
  const { printed } = vocabulary;
  const found = order.flatMap((line) => {
    if (printed.has(line)) return line;
    const lines = vocabulary.mentionsIn(line).map((mention) => mention.line);
    const isOnlySigns = wordsOf(lines.join(' ')).length === wordsOf(line).length;
    const isValue = lines.length < 2 && (vocabulary.resemblesLine(line) || /[[{<]/.test(line));
    return isOnlySigns && lines.length > 0 && !isValue && !vocabulary.isOwn(line) ? lines : '';
  });
  const isStrange = order.some((line) => !printed.has(line));
  const half = found.length / 2;
  const orders = [[found], [found.slice(0, half), found.slice(half)]];
  return isStrange && orders.some((all) => all.every((lines) => printed.isWholeOrder(lines)));
}

function printedLinesIn(prose: Lines, vocabulary: Vocabulary): string[] {
  const lines = prose.flatMap((text) => vocabulary.mentionsIn(text)).map(({ line }) => line);
  return [...new Set(lines)].filter((line) => vocabulary.printed.has(line));
}

function isDenied({ before, after }: List): boolean {
  const clause = before.split(/[,;:]|\b(?:but|so|think)\b/).at(-1) ?? '';
  return NOT.areIn(clause) || (NOT.areIn(after) && countWords(after) < 4 && !COURTESY.are(after));
}

/** Whether an unknown item stands at either end of it. */
function isCutShort({ before, after }: List): boolean {
  const goesOn = /^[\s'`-]*[,;→>]/.test(after) || THEN.open(after) || AND.open(after);
  const isItem = (text: string) => countWords(text) > 0 && !COURTESY.are(text);
  return (
    (goesOn && isItem(after) && countWords(after) < 4) ||
    (/[,→>]\s*$/.test(before) &&
      isItem(before) &&
      countWords(before) < 2 &&
      !isInterjection(before))
  );
}
