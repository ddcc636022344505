/** Hedges that spell out no whole order: "or the other way round", "maybe promise first". */
import {
  ALSO,
  BECAUSE,
  BESIDE,
  CONTRAST,
  LOOP_TERM,
  MAYBE,
  NOT,
  OR,
  OR_ELSEWHERE,
  ORDINAL,
  REVERSED,
  SECOND_THOUGHT,
  SUPPOSING,
  UNSETTLED,
  YET,
} from './cues.ts';
import type { Mention } from './mentions.ts';
import { looseKey } from './printed-lines.ts';
import type { Sentence } from './rival-order.ts';
import type { Vocabulary } from './vocabulary.ts';
import { countWords, wordsOf } from './words.ts';

/**
 * An `alternative` points to another order, and `unsettled` says that the order is open.
 * A `stray` may be one more line.
 */
export type Vagueness = 'alternative' | 'unsettled' | 'retraction' | 'stray';

/** The words of a hedge, besides the line that it names. A longer sentence is more likely a reason. */
const SHORT_WORDS = 4;
const SCHEDULER = /setTimeout|setImmediate|nextTick/;
const MIGHT = /(?: \w+)? (?:could|might|may) (?!only)/;
const REPHRASING = /^or,? (?:in other|put |simply|more )/i;

export function vaguenessOf(sentence: Sentence, vocabulary: Vocabulary): Vagueness | undefined {
  const { text, on, named } = sentence;
  const mentions = vocabulary.mentionsIn(text);
  const other = mentions.find(({ line }) => looseKey(line) !== looseKey(on ?? ''));
  const reverses = REVERSED.areIn(text);
  const leadsWithOther =
    other !== undefined &&
    (on !== undefined || named.every(([first = '']) => looseKey(first) !== looseKey(other.line)));
  const pointsElsewhere = reverses || leadsWithOther;
  const isShort = countWords(text) - countWords(other?.line ?? '') <= SHORT_WORDS;

  if (OR.open(text) && !REPHRASING.test(text)) {
    if (pointsElsewhere || !LOOP_TERM.areIn(text)) return 'alternative';
  }
  if (isShort && pointsElsewhere) {
    const isOr = OR_ELSEWHERE.open(text) && (reverses || /^\p{Ll}/u.test(text));
    if (isOr || MAYBE.areIn(text)) return 'alternative';
    if (SECOND_THOUGHT.open(text)) return 'retraction';
  }
  if (on !== undefined && other && isRivalName(text, other, vocabulary)) return 'alternative';
  if (mentions.some((mention) => addsLine(text, mention, vocabulary))) return 'stray';

  // "…before the promise could be resolved" doubts nothing.
  const clause = text.replace(/\b(?:before|until) .*/, '');
  const wavers = MAYBE.areIn(text) || ALSO.areIn(clause);
  // "The timer might…": a line followed by "might" leaves the order open.
  const subjects = [
    ...mentions.map(({ end }) => text.slice(end, end + 20)),
    ...text.split(SCHEDULER).slice(1),
  ];
  const supposes =
    MIGHT.test(clause) &&
    subjects.some((rest) => rest.search(MIGHT) === 0) &&
    ![NOT, SUPPOSING, YET, BECAUSE].some((cue) => cue.areIn(text));
  const placesLine = on !== undefined && (ORDINAL.areIn(text) || /\d/.test(text));
  const leavesOpen =
    supposes ||
    (wavers && (mentions.length > 0 || reverses || placesLine)) ||
    (reverses && (OR.areIn(text) || /\b(?:possible|can|too|as well)\b/.test(text))) ||
    UNSETTLED.areIn(text);
  return leavesOpen && !CONTRAST.areIn(text) ? 'unsettled' : undefined;
}

/** A remark that is just another line, as in `(ama promise)`: the unknown word may mean "or". */
function isRivalName(remark: string, { line, start, end }: Mention, { printed }: Vocabulary) {
  const before = remark.slice(0, start);
  if (wordsOf(remark.slice(end)).length > 0 || countWords(before) > 1) return false;
  const isPlaced = BESIDE.open(remark) || LOOP_TERM.areIn(before) || ORDINAL.are(line);
  return printed.has(line) && !isPlaced && !/^\d+$/.test(line);
}

/** "…and then it prints done." */
function addsLine(text: string, { line, start }: Mention, { printed }: Vocabulary): boolean {
  const before = text.slice(Math.max(0, start - 20), start);
  return (
    !printed.has(line) &&
    /\b(?:prints|logs|outputs|then|finally|followed by)[\s:,'"`]{1,3}$/i.test(before) &&
    countWords(text.slice(start)) - countWords(line) <= 2 &&
    !NOT.areIn(text)
  );
}
