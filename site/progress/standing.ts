import type { Entry } from './entry.ts';

type Standing = 'solved' | 'started';

/** By exercise id. A later mistake never undoes a solved exercise. */
export function standings(entries: readonly Entry[]): Map<string, Standing> {
  const found = new Map<string, Standing>();
  for (const entry of entries) {
    if (!('exercise' in entry) || found.get(entry.exercise) === 'solved') continue;
    const solved = entry.kind === 'attempt' && entry.verdict === 'correct';
    found.set(entry.exercise, solved ? 'solved' : 'started');
  }
  return found;
}
