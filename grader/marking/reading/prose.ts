/** Tells prose from a line that the program never prints, for text that is none of its own. */
import {
  ALSO,
  BECAUSE,
  COURTESY,
  HEADING,
  LOOP_TERM,
  MAYBE,
  OR,
  ORDINAL,
  STOCK_OUTPUT,
  THEN,
} from './cues.ts';
import type { Vocabulary } from './vocabulary.ts';
import { countWords } from './words.ts';

const COMMENTED = /^(?:\/\/|\/\*|<!--|#|[(（].*[)）]\.?$)/;
const ADDRESS = /^(?:[\w./\\-]+\.[cm]?[jt]s|https?:\/\/\S+)$/;
const SENTENCE_END = /[.!?。！？।]\p{P}?$/u;
const SENTENCE_WORDS = 4;

export const isForeign = (text: string): boolean => /[^\p{sc=Latin}\P{L}]/u.test(text);

/** Opens a sentence, as in "So, tick, promise". */
export const isInterjection = (text: string): boolean =>
  BECAUSE.are(text) ||
  MAYBE.are(text) ||
  ALSO.are(text) ||
  OR.are(text) ||
  isForeign(text) ||
  /^(?:well|yes|okay|hi|hmm+)\W*$/i.test(text);

/** A heading, a comment, or a word in passing. */
export function isLabel(text: string): boolean {
  return HEADING.are(text) || COURTESY.are(text) || COMMENTED.test(text) || ADDRESS.test(text);
}

/** By its length, its punctuation, and how many of its words are the program's own. */
export function natureOf(text: string, vocabulary: Vocabulary): 'prose' | 'line' | 'either' {
  const words = countWords(text);
  if (words <= 1) return 'line';
  if (BECAUSE.open(text) || OR.open(text) || SENTENCE_END.test(text)) return 'prose';
  const mentions = vocabulary.mentionsIn(text).filter(({ line }) => vocabulary.isOwn(line)).length;
  const isTechnical = LOOP_TERM.areIn(text);
  if (ORDINAL.close(text) && (mentions > 0 || isTechnical)) return 'prose';
  if (isTechnical && (isForeign(text) || THEN.open(text))) return 'prose';
  const ownShare = vocabulary.ownShare(text);
  if (words === 2 && ownShare === 0 && !isTechnical && !STOCK_OUTPUT.areIn(text)) return 'either';
  if (words < 3 || (mentions < 2 && ownShare >= 2 / 3)) return 'line';
  if (isForeign(text) || mentions > 1 || isTechnical || words > SENTENCE_WORDS) return 'prose';
  return words < SENTENCE_WORDS || (mentions === 0 && ownShare >= 0.5) ? 'either' : 'prose';
}
