/**
 * Prose that has the answer's lines in another order. No list of words can know every hedge, so
 * such prose raises a doubt unless it is recognisably a reason.
 */
import type { Lines } from '../mark.ts';
import {
  AFTER,
  AND,
  BECAUSE,
  BEFORE,
  CONTRAST,
  LATER,
  LOOP_TERM,
  NOT,
  SCHEDULES,
  SOONER,
  SUPPOSING,
  THAN,
  THEN,
  WHETHER,
  YET,
} from './cues.ts';
import type { Mention } from './mentions.ts';
import { looseKey } from './printed-lines.ts';
import type { Vocabulary } from './vocabulary.ts';
import { countWords, wordsOf } from './words.ts';

export interface Sentence {
  readonly text: string;
  /** The line that it is a remark on. */
  readonly on: string | undefined;
  /** The orders that the answer lists. */
  readonly named: readonly Lines[];
}

/** Two lines within this many words are being compared. Further apart, each is only described. */
const NEAR = 4;
const BRIEF = 6;
/** Lines that any sentence may hold by chance. */
const EVERYDAY = /^(?:a|\d+|then|after|first|second|one|two|no|yes|end|start|finally|done)$/i;
/** English hedges are known by their words, so what has none of them is reasoning. */
const ENGLISH = /\b(?:the|is|are|was|it|has|runs|fires)\b/i;

export function hasRivalOrder({ text, on, named }: Sentence, vocabulary: Vocabulary): boolean {
  if (SUPPOSING.areIn(text) || CONTRAST.areIn(text)) return false;
  const orders = named.map((lines) => lines.map(looseKey));
  const listed = new Set(orders.flat());
  const all = vocabulary.mentionsIn(text).filter(({ line }) => listed.has(looseKey(line)));
  const mentions = all.filter((mention, at) => isMeant(mention, text, all[at - 1], all[at + 1]));
  const isRival = (early: string, late: string) =>
    early !== late &&
    !orders.some((keys) => keys.indexOf(looseKey(early)) < keys.lastIndexOf(looseKey(late)));

  return mentions.some((a, at) => {
    const b = mentions[at + 1];
    const after = text.slice((b ?? a).end);
    // "The promise goes in first, but the tick queue has priority."
    if (YET.areIn(after) && givesReason(text)) return false;
    const before = text.slice(mentions[at - 1]?.end ?? 0, a.start);
    if (!b) {
      // In an order of two lines, saying that the second comes first reverses it.
      const [first = '', , third] = named[0] ?? [];
      const isAlone = at === 0 && third === undefined && (on ?? first) === first;
      return isAlone && isRival(a.line, first) && putsForward(before, after, on !== undefined);
    }
    const lead = wordsOf(before).slice(-NEAR).join(' ');
    const between = text.slice(a.end, b.start);
    // "Not sure if promise beats tick" and "promise first, not tick" deny no order.
    if (NOT.areIn(lead) && !WHETHER.areIn(lead)) return false;
    if (NOT.areIn(between) && !NOT.close(between)) return false;
    if (countWords(between) > NEAR || givesReason(between) || SCHEDULES.close(lead)) return false;
    if (runsBackwards(lead, between, after)) return isRival(b.line, a.line);
    if (!isRival(a.line, b.line)) return false;
    if (THEN.areIn(between) || SOONER.areIn(between)) return !mentions[at + 2];
    if (!SOONER.close(lead) && putsLater(between, after)) return false;
    // "Both promise and tick are microtasks."
    return !((countWords(between) === 0 || AND.are(between)) && givesReason(text));
  });
}

/** Whether the words around one line say that it is first, or are few and unknown. */
function putsForward(before: string, after: string, isRemark: boolean): boolean {
  const rest = `${before} ${after}`;
  if (LATER.areIn(rest) || NOT.areIn(rest)) return false;
  if (SOONER.close(after.split(/[,;]| (?:because|if|when) /, 1).join())) return true;
  const isBrief = countWords(rest) > 1 && countWords(rest) <= BRIEF;
  if (!isBrief || isRemark || ENGLISH.test(rest) || LOOP_TERM.areIn(rest)) return false;
  return SOONER.areIn(after) || !BECAUSE.areIn(rest);
}

/** "A after B", "before A, B" and "A より B が先" all put B first. */
function runsBackwards(lead: string, between: string, after: string): boolean {
  if (THAN.are(between)) return SOONER.areIn(after);
  if (BEFORE.close(lead)) return true;
  return (
    AFTER.close(between) && !/[,;]/.test(between) && !AND.areIn(between) && !SOONER.areIn(between)
  );
}

/**
 * Whether the first of two lines is said to be the later. Many languages say so after both, as in
 * "promise は tick の後", but past a clause of its own the word is about the second line.
 */
export function putsLater(between: string, after: string): boolean {
  if (LATER.areIn(between)) return !AND.areIn(between);
  return countWords(between) < 2 && !/\p{L}\s*[,，、]/u.test(between) && LATER.areIn(after);
}

const givesReason = (text: string) => LOOP_TERM.areIn(text) || BECAUSE.areIn(text);

/** Not a piece of code, as in `Promise.resolve`, nor an everyday word, unless it is set beside a line. */
function isMeant({ line, start, end }: Mention, text: string, last?: Mention, next?: Mention) {
  if (/^(?:\.\w|\()/.test(text.slice(end)) || /\w[.(]['"]?$/.test(text.slice(0, start)))
    return false;
  const compares = (from = start, to = end) => / (?:before|after) $/.test(text.slice(from, to));
  const isQuoted = /['"“‘«「]/.test(text[start - 1] ?? '');
  return (
    !EVERYDAY.test(line) || isQuoted || compares(last?.end, start) || compares(end, next?.start)
  );
}
