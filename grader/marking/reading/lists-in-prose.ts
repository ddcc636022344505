/** Finds the orders that a sentence spells out, as in "it prints tick, then promise". */
import type { Lines } from '../mark.ts';
import { AND, THEN } from './cues.ts';
import type { Mention, Mentionable } from './mentions.ts';
import { looseKey } from './printed-lines.ts';
import type { Vocabulary } from './vocabulary.ts';
import { wordsOf } from './words.ts';

export interface List {
  readonly lines: Lines;
  /** The sentence between this list and the one before it, and the one after it. */
  readonly before: string;
  readonly after: string;
  /** Whether words join it, and not only commas or arrows. */
  readonly isWorded: boolean;
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|(?<=[。！？])/).filter(Boolean);
}

/** Those of two lines or more, or of one where that is all that the program prints. */
export function listsIn(
  sentence: string,
  vocabulary: Vocabulary,
  ...others: Mentionable[]
): List[] {
  const { printed } = vocabulary;
  const key = looseKey(sentence).replaceAll(' ', '');
  const chains: { mentions: Mention[]; isWorded: boolean }[] = [];
  const all = vocabulary.mentionsIn(sentence, ...others);
  // Within a sentence, "promise and tick" is a subject and no order.
  const isBareList = all[0]?.start === 0 && (all[1]?.end ?? 0) >= sentence.length - 1;
  for (const mention of all) {
    // A mention goes by words alone, and a line's brackets and signs count too.
    if (!key.includes(looseKey(mention.line).replaceAll(' ', ''))) continue;
    const chain = chains.at(-1);
    const between = sentence.slice(chain?.mentions.at(-1)?.end, mention.start);
    const isWorded = wordsOf(between).length > 0;
    const joins = isWorded
      ? THEN.are(between) || (AND.are(between) && ((chain?.mentions.length ?? 0) > 1 || isBareList))
      : !/[/|()（）:]/.test(between);
    const isFull = printed.isWholeOrder(chain?.mentions.map(({ line }) => line) ?? []);
    if (chain && joins && !(isFull && printed.has(mention.line) && /;|and/.test(between))) {
      chain.mentions.push(mention);
      chain.isWorded ||= isWorded;
    } else chains.push({ mentions: [mention], isWorded: false });
  }
  const lists = chains.filter(({ mentions }) => mentions.length >= Math.min(2, printed.longest));
  return lists.map(({ mentions, isWorded }, at) => ({
    lines: mentions.map(({ line }) => line),
    before: sentence.slice(lists[at - 1]?.mentions.at(-1)?.end ?? 0, mentions[0]?.start),
    after: sentence.slice(mentions.at(-1)?.end, lists[at + 1]?.mentions[0]?.start),
    isWorded,
  }));
}
