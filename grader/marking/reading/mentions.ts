/** Finds lines that are named within a longer text. */
import { groupBy } from '../../common/lists.ts';
import type { Lines } from '../mark.ts';
import { placedWords, wordsOf } from './words.ts';

export interface Mention {
  readonly line: string;
  readonly start: number;
  readonly end: number;
}

/** Lines, by their first word. */
export type Mentionable = ReadonlyMap<string, readonly { line: string; words: string[] }[]>;

export function mentionable(lines: Lines): Mentionable {
  const entries = [...new Set(lines)].map((line) => ({ line, words: wordsOf(line) }));
  return groupBy(entries, ({ words: [first = ''] }) => first);
}

/** Where several lines begin at one word, the longest is meant. */
export function mentionsIn(text: string, sought: readonly Mentionable[]): Mention[] {
  const words = placedWords(text);
  const mentions: Mention[] = [];
  for (const [at, { text: first, start }] of words.entries()) {
    if (start < (mentions.at(-1)?.end ?? 0)) continue;
    const fitting = sought
      .flatMap((lines) => lines.get(first) ?? [])
      .filter((entry) => entry.words.every((word, offset) => words[at + offset]?.text === word))
      .sort((a, b) => b.words.length - a.words.length);
    const [longest] = fitting;
    if (!longest) continue;
    const end = words[at + longest.words.length - 1]?.end ?? start;
    const { line } = fitting.find((entry) => entry.line === text.slice(start, end)) ?? longest;
    mentions.push({ line, start, end });
  }
  return mentions;
}
