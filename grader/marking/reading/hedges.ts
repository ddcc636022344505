/** Tells reasoning, which is free, from prose that offers another order or takes the answer back. */
import type { Lines } from '../mark.ts';
import { ALSO, MAYBE, NOT, OR, RETRACTION } from './cues.ts';
import type { Aside } from './grouping.ts';
import { type List, listsIn, sentencesOf } from './lists-in-prose.ts';
import { mentionable } from './mentions.ts';
import { bagOf, looseOrder } from './printed-lines.ts';
import { hasRivalOrder, putsLater } from './rival-order.ts';
import { type Vagueness, vaguenessOf } from './vague-hedges.ts';
import type { Vocabulary } from './vocabulary.ts';
import { countWords } from './words.ts';

/** An order is `offered` as part of the answer, or only `mentioned`. */
type Stance = 'offered' | 'mentioned';

export type Hedge =
  | { readonly kind: Stance; readonly text: string; readonly lines: Lines }
  | { readonly kind: Vagueness | 'rival'; readonly text: string };

const FILLER =
  /^[^\p{L}\p{N}]*(?:(?:but|hmm+|well|although|though|pero|mais|aber|но|а|хотя)[\s,.]+)?/iu;

/** `named` are the orders that the answer lists. */
export function hedgesIn(
  asides: readonly Aside[],
  named: readonly Lines[],
  vocabulary: Vocabulary,
): Hedge[] {
  if (asides.length === 0) return [];
  const keys = new Set(named.map(looseOrder));
  const bags = new Set(named.map(bagOf));
  const namedLines = mentionable(named.flat());
  const shortest = Math.min(...named.map(({ length }) => length));
  const isOrder = (lines: Lines) =>
    vocabulary.printed.isWholeOrder(lines) || bags.has(bagOf(lines));

  const inSentence = (text: string, aside: Aside): Hedge[] => {
    if (RETRACTION.areIn(text)) return [{ kind: 'retraction', text }];
    const lists = listsIn(text, vocabulary, namedLines).filter(
      ({ lines }) => lines.length >= shortest || isOrder(lines),
    );
    const others = lists.flatMap(({ lines, ...list }, at): Hedge[] => {
      const kind = keys.has(looseOrder(lines)) ? undefined : stanceOn(list, at > 0, aside);
      return kind === 'offered' || (kind && isOrder(lines)) ? [{ kind, text, lines }] : [];
    });
    if (others.length > 0) return others;
    const rest = (lists.findLast(({ lines }) => isOrder(lines))?.after ?? text).replace(FILLER, '');
    const kind = vaguenessOf({ text: rest, on: aside.on, named }, vocabulary);
    if (kind) return [{ kind, text }];
    const isRival = hasRivalOrder({ text, on: aside.on, named }, vocabulary);
    return isRival ? [{ kind: 'rival', text }] : [];
  };

  return asides.flatMap((aside): Hedge[] => [
    ...sentencesOf(aside.text).flatMap((text) => inSentence(text, aside)),
    ...(aside.isStray ? [{ kind: 'stray', text: aside.text } as const] : []),
  ]);
}

/** What the sentence does with an order that the answer does not list. Undefined if it rejects it. */
function stanceOn(
  list: Omit<List, 'lines'>,
  followsList: boolean,
  { on }: Aside,
): Stance | undefined {
  const { before, after, isWorded } = list;
  if (NOT.close(before) && !/\bif not\b/i.test(before)) return undefined;
  if (
    before === '' &&
    !isWorded &&
    /^['’]?\s?\p{L}/u.test(after) &&
    putsLater('', after.slice(0, 12))
  )
    return undefined;
  const isLoneWord = followsList && countWords(before) > 0 && countWords(before) < 2;
  const isAlternative = OR.open(before.replace(FILLER, '')) || OR.close(before) || isLoneWord;
  const isAdded = ALSO.areIn(before) || MAYBE.areIn(before) || /^\W*is also/.test(after);
  const isDenied =
    NOT.areIn(after) || /\bbut\b/.test(after) || (NOT.areIn(before) && !isAlternative);
  if (isAlternative || isAdded) return isDenied ? 'mentioned' : 'offered';
  // "The code queues promise, then tick, but ticks go first."
  const goesOn = isWorded || (countWords(before) > 0 && /^\W*but\b/.test(after));
  const isNarrative = goesOn && on === undefined && countWords(after) >= 3 && !ALSO.areIn(after);
  return isNarrative ? undefined : 'mentioned';
}
