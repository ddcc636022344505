/** How far the learner has come with practice puzzles. */
import { type Entry, ofKind } from './entry.ts';
import { type Journal, journalled } from './journal.ts';

/** The puzzles whose output was shown. No later answer to one is recorded. */
export const REVEALS: Journal<{ readonly puzzle: string }> = {
  name: 'revealed-puzzle',
  version: 1,
  holds: ({ puzzle }) => typeof puzzle === 'string',
};

export function puzzleStanding(
  entries: readonly Entry[],
  name: string,
): 'solved' | 'revealed' | 'open' {
  const attempts = ofKind(entries, 'practice').filter(({ puzzle }) => puzzle === name);
  if (attempts.some(({ verdict }) => verdict === 'correct')) return 'solved';
  return journalled(entries, REVEALS).some(({ puzzle }) => puzzle === name) ? 'revealed' : 'open';
}
