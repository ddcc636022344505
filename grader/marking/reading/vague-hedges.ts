/** Hedges that spell out no whole order: "or the other way round", "maybe promise first". */
import type { Lines } from '../mark.ts';
import {
  ALSO,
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
} from './cues.ts';
import type { Mention } from './mentions.ts';
import { looseKey } from './printed-lines.ts';
import type { Vocabulary } from './vocabulary.ts';
import { countWords, wordsOf } from './words.ts';

/**
 * An `alternative` points to another order, and `unsettled` says that the order is open.
 * A `stray` may be one more line.
 */
export type Vagueness = 'alternative' | 'unsettled' | 'retraction' | 'stray';

export interface Sentence {
  readonly text: string;
  /** The line that it is a remark on. */
  readonly on: string | undefined;
  /** The orders that the answer lists. */
  readonly named: readonly Lines[];
}

/** Besides the line that it names. A longer sentence is more likely a reason. */
const SHORT_WORDS = 4;
const REPHRASING = /^or,? (?:in other|put |simply|more )/i;
const CLAIM =
  /^ ?(?:(?:is|gets) (?:printed|logged)|comes|goes|runs|prints|fires|is)? ?(first|before|after)\b/;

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
  const wavers = MAYBE.areIn(text) || ALSO.areIn(text.replace(/\b(?:before|until) .*/, ''));
  const placesLine = on !== undefined && (ORDINAL.areIn(text) || /\d/.test(text));
  const leavesOpen =
    (wavers && (mentions.length > 0 || reverses || placesLine)) ||
    (reverses && (OR.areIn(text) || /\b(?:possible|can|too|as well)\b/.test(text))) ||
    UNSETTLED.areIn(text) ||
    contradicts(sentence, mentions);
  return leavesOpen && !CONTRAST.areIn(text) ? 'unsettled' : undefined;
}

/** A remark that is another line, with at most one word, which does not place it: `(ama promise)`. */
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

/** Says that a line runs where the answer does not put it, and does not then deny it. */
function contradicts({ text, named }: Sentence, mentions: readonly Mention[]): boolean {
  const corrects = SECOND_THOUGHT.open(text);
  if (SUPPOSING.areIn(text)) return false;
  return mentions.slice(0, 2).some((subject, at) => {
    const [, place] = CLAIM.exec(wordsOf(text.slice(subject.end)).join(' ')) ?? [];
    if (!place) return false;
    const object = mentions[at + 1];
    const isNext = object && countWords(text.slice(subject.end, object.start)) <= 4;
    const [a, b] = [looseKey(subject.line), looseKey(isNext ? object.line : '')];
    const [early, late] = place === 'before' ? [a, b] : [b, a];
    return named.every((lines) => {
      const keys = lines.map(looseKey);
      // In a longer order, "first" may mean first of its kind.
      if (place === 'first') return keys.indexOf(a) > 0 && (corrects || keys.length === 2);
      return keys.includes(late) && keys.indexOf(early) > keys.lastIndexOf(late);
    });
  });
}
