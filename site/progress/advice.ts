import { type Entry, ofKind } from './entry.ts';
import { standings } from './standing.ts';

export interface Recurrence {
  readonly misconception: string;
  /** The exercises in which it showed. */
  readonly exercises: readonly string[];
  /** How many exercises and puzzles that makes. Repeating an answer adds nothing. */
  readonly count: number;
}

/** The commonest first. */
export function misconceptionsIn(entries: readonly Entry[]): Recurrence[] {
  const places = new Map<string, { exercises: Set<string>; puzzles: Set<string> }>();
  for (const entry of entries) {
    if (!('misconception' in entry) || entry.misconception === null) continue;
    const seen = places.get(entry.misconception) ?? { exercises: new Set(), puzzles: new Set() };
    if (entry.kind === 'attempt') seen.exercises.add(entry.exercise);
    else seen.puzzles.add(entry.puzzle);
    places.set(entry.misconception, seen);
  }
  return [...places]
    .map(([misconception, { exercises, puzzles }]) => ({
      misconception,
      exercises: [...exercises],
      count: exercises.size + puzzles.size,
    }))
    .sort((a, b) => b.count - a.count);
}

/** The exercise last worked on, or else the first unsolved one after it, going round the course. */
export function nextExercise<Exercise extends { readonly id: string }>(
  course: readonly Exercise[],
  entries: readonly Entry[],
): Exercise | undefined {
  const byId = standings(entries);
  const places = entries.map((entry) =>
    'exercise' in entry ? course.findIndex(({ id }) => id === entry.exercise) : -1,
  );
  const last = places.findLast((place) => place >= 0) ?? 0;
  return [...course.slice(last), ...course].find(({ id }) => byId.get(id) !== 'solved');
}

export function practiceTally(entries: readonly Entry[]): { tried: number; solved: number } {
  const attempts = ofKind(entries, 'practice');
  const puzzlesIn = (some: typeof attempts): number =>
    new Set(some.map(({ puzzle }) => puzzle)).size;
  return {
    tried: puzzlesIn(attempts),
    solved: puzzlesIn(attempts.filter(({ verdict }) => verdict === 'correct')),
  };
}
