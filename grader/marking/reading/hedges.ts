/** Tells reasoning, which is free, from prose that offers another order or takes the answer back. */
import type { Lines } from '../mark.ts';
import {
  ALSO,
  BESIDE,
  LOOP_TERM,
  MAYBE,
  NOT,
  OR,
  OR_ELSEWHERE,
  RETRACTION,
  REVERSED,
  SECOND_THOUGHT,
  UNSETTLED,
} from './cues.ts';
import type { Aside } from './grouping.ts';
import { type List, listsIn, sentencesOf } from './lists-in-prose.ts';
import { looseKey, orderKey } from './printed-lines.ts';
import type { Mention, Vocabulary } from './vocabulary.ts';
import { countWords, wordsOf } from './words.ts';

export type Hedge = { readonly text: string } & (
  | {
      /** Spells out another order: `offered` as part of the answer, or only `mentioned`. */
      readonly kind: 'offered' | 'mentioned';
      readonly lines: Lines;
    }
  | {
      /**
       * An `alternative` points to another order, and `unsettled` says that the order is open.
       * A `stray` may be one more line.
       */
      readonly kind: 'alternative' | 'unsettled' | 'retraction' | 'stray';
    }
);

const FILLER =
  /^[^\p{L}\p{N}]*(?:(?:but|hmm+|well|although|though|pero|mais|aber|но|а|хотя)[\s,.]+)?/iu;

export function hedgesIn(aside: Aside, named: readonly Lines[], vocabulary: Vocabulary): Hedge[] {
  const keys = new Set(named.map(orderKey));
  return sentencesOf(aside.text).flatMap((text): Hedge[] => {
    if (RETRACTION.areIn(text)) return [{ kind: 'retraction', text }];
    const lists = listsIn(text, vocabulary).filter(({ lines }) =>
      vocabulary.printed.isWholeOrder(lines),
    );
    const others = lists.flatMap((list, at): Hedge[] => {
      const kind = keys.has(orderKey(list.lines)) ? undefined : stanceOn(list, at > 0, aside);
      return kind ? [{ kind, text, lines: list.lines }] : [];
    });
    if (others.length > 0) return others;
    const rest = lists.length > 0 ? (lists.at(-1)?.after ?? '') : text;
    const kind = vagueHedge(rest.replace(FILLER, ''), aside, named, vocabulary);
    return kind ? [{ kind, text }] : [];
  });
}

/** What the sentence does with an order that the answer does not name. */
function stanceOn({ before, after, isWorded }: List, followsList: boolean, aside: Aside) {
  if (NOT.close(before)) return undefined;
  const lead = before.replace(FILLER, '');
  const isLoneWord = followsList && wordsOf(before).length > 0 && countWords(before) <= 1.5;
  const isAlternative = OR.open(lead) || OR.close(before) || isLoneWord;
  const isAdded = ALSO.areIn(before) || MAYBE.areIn(before) || /^\W*is also/.test(after);
  const isDenied =
    NOT.areIn(after) || /\bbut\b/.test(after) || (NOT.areIn(before) && !isAlternative);
  if ((isAlternative || isAdded) && !isDenied) return 'offered';
  // "The code queues promise, then tick, but ticks go first."
  const isNarrative = isWorded && !isAlternative && !isAdded && countWords(after) >= 3;
  return isNarrative && aside.on === undefined ? undefined : 'mentioned';
}

function vagueHedge(text: string, { on }: Aside, named: readonly Lines[], vocabulary: Vocabulary) {
  const mentions = vocabulary.mentionsIn(text);
  const others = mentions.filter(({ line }) => looseKey(line) !== looseKey(on ?? ''));
  const [first] = others;
  const isAboutOrder = mentions.length > 0 || REVERSED.areIn(text);
  const leadsOtherwise =
    first !== undefined &&
    (on !== undefined || named.every(([line = '']) => looseKey(line) !== looseKey(first.line)));
  const isShort = countWords(text) - countWords(first?.line ?? '') <= 4;

  const rephrases =
    /^or,? (?:in other|put |simply|more |rather)/i.test(text) || LOOP_TERM.areIn(text);
  if (OR.open(text) && (leadsOtherwise || REVERSED.areIn(text) || isShort !== rephrases)) {
    if (isAboutOrder || !rephrases) return 'alternative';
  }
  if (OR_ELSEWHERE.open(text) && isShort) {
    if ((leadsOtherwise && /^\p{Ll}/u.test(text)) || REVERSED.areIn(text)) return 'alternative';
  }
  if (MAYBE.areIn(text) && isShort && (leadsOtherwise || REVERSED.areIn(text)))
    return 'alternative';
  if (SECOND_THOUGHT.open(text) && isShort && (leadsOtherwise || REVERSED.areIn(text))) {
    return 'retraction';
  }
  if (on !== undefined && first && namesRival(text, first, vocabulary)) return 'alternative';
  if (mentions.some((mention) => claimsLine(text, mention, vocabulary))) return 'stray';

  const wavers =
    MAYBE.areIn(text) || (ALSO.areIn(text) && !/\b(?:before|until) .* could be/.test(text));
  const offersReverse = OR.areIn(text) && REVERSED.areIn(text);
  const eitherFirst = /\beither\b.*\bfirst\b|\bwhich\b.*\bfirst\b/i.test(text);
  if ((wavers && isAboutOrder) || offersReverse || eitherFirst) return 'unsettled';
  if (on !== undefined && wavers && /\d|\b(?:first|second|last|later|earlier)\b/.test(text)) {
    return 'unsettled';
  }
  return UNSETTLED.areIn(text) ? 'unsettled' : undefined;
}

/** A remark that is another line, with at most one word, which does not place it. */
function namesRival(remark: string, { line, start, end }: Mention, { printed }: Vocabulary) {
  const [before, after] = [remark.slice(0, start), remark.slice(end)];
  if (wordsOf(after).length > 0 || countWords(before) > 1) return false;
  return (
    printed.has(line) && !BESIDE.areIn(before) && !LOOP_TERM.areIn(before) && !/^\d+$/.test(line)
  );
}

/** "…and then it prints done." */
function claimsLine(text: string, { line, start }: Mention, { printed }: Vocabulary): boolean {
  const before = text.slice(0, start);
  return (
    !printed.has(line) &&
    /\b(?:prints|logs|outputs|then|finally|followed by)\W{1,3}$/i.test(before.slice(-20)) &&
    countWords(text.slice(start)) - countWords(line) <= 2 &&
    !NOT.areIn(text)
  );
}
