/** Reads an answer that has no lines of its own, only sentences. */
import type { Lines } from '../mark.ts';
import { AND, COURTESY, NOT, THEN } from './cues.ts';
import { listsIn, sentencesOf } from './lists-in-prose.ts';
import type { Log } from './parts.ts';
import type { Vocabulary } from './vocabulary.ts';
import { countWords } from './words.ts';

/** The first order that the prose spells out. Any others are found as hedges are. */
export function orderInProse(prose: Lines, vocabulary: Vocabulary, log: Log): Lines | undefined {
  const { printed } = vocabulary;
  const lists = prose.flatMap(sentencesOf).flatMap((sentence) => listsIn(sentence, vocabulary));
  const list = lists.find(({ lines }) => printed.isWholeOrder(lines)) ?? lists[0];
  const mentions = prose.flatMap((text) => vocabulary.mentionsIn(text));
  const mentioned = new Set(mentions.map(({ line }) => line).filter((line) => printed.has(line)));
  const namesAll = mentioned.size > 0 && mentioned.size === printed.lines.length;
  if (list) {
    const { lines, before, after } = list;
    const isDenied = NOT.areIn(before) || (NOT.areIn(after) && countWords(after) < 4);
    const leavesOut = [...mentioned].some((line) => !lines.includes(line));
    const isCutShort =
      /^[\s'`-]*[,;→>]/.test(after) || THEN.open(after) || AND.open(after)
        ? countWords(after) > 0 && countWords(after) < 4 && !COURTESY.are(after) && lists.length < 2
        : false;
    const followsUnknown = /[,→>]\s*$/.test(before) && countWords(before) < 2;
    if (!isDenied && !leavesOut && !isCutShort && !followsUnknown) {
      log.steps.add('took the order from a sentence');
      return lines;
    }
  }
  if (namesAll)
    log.doubts('The answer names the printed lines in prose, and gives no list of them.');
  return undefined;
}
