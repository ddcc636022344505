/** Aims generated practice puzzles at the misconceptions that a learner is believed to hold. */
import type { Program } from '../../loop/core/program.ts';
import type { Analysis } from '../../loop/explain/analysis.ts';
import type { MisconceptionId } from '../../loop/explain/models/misconceptions.ts';
import { generatePuzzle, type PuzzleRequest } from '../puzzles/generate.ts';

type Shelf = Pick<PuzzleRequest, 'topic' | 'difficulty'>;

/** Where the generator tends to expose each. It writes nothing that exposes the others. */
export const SHELVES: ReadonlyMap<string, Shelf> = new Map<MisconceptionId, Shelf>([
  ['microtasks-wait-for-phase', { topic: 'immediates', difficulty: 3 }],
  ['tick-always-first', { topic: 'ticks', difficulty: 3 }],
  ['promises-before-ticks', { topic: 'ticks', difficulty: 2 }],
  ['ticks-are-microtasks', { topic: 'ticks', difficulty: 3 }],
  ['tick-is-next-turn', { topic: 'immediates', difficulty: 3 }],
  ['returned-promise-is-free', { topic: 'promises', difficulty: 4 }],
  ['then-outranks-await', { topic: 'await', difficulty: 2 }],
  ['await-turns-the-loop', { topic: 'mixed', difficulty: 4 }],
  ['executor-is-deferred', { topic: 'promises', difficulty: 2 }],
  ['settled-is-synchronous', { topic: 'promises', difficulty: 1 }],
  ['zero-timer-goes-first', { topic: 'mixed', difficulty: 1 }],
  ['one-queue', { topic: 'immediates', difficulty: 3 }],
]);

/** The topic and difficulty for the first of these that the generator can expose. */
export const shelfFor = (believed: readonly string[]): Shelf | undefined =>
  believed.flatMap((id) => SHELVES.get(id) ?? [])[0];

/** How many puzzles are worth trying, while a learner waits. */
const MOST_TRIES = 6;

/** The first variation on `request` that exposes one of `believed`, if one of the first few does. */
export async function puzzleExposing(
  believed: readonly string[],
  request: PuzzleRequest,
  analyse: (program: Program) => Analysis | Promise<Analysis>,
): Promise<PuzzleRequest | undefined> {
  if (!shelfFor(believed)) return undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const variation = { ...request, seed: `${request.seed}${tries}` };
    const { reasons } = await analyse(generatePuzzle(variation).program);
    if (reasons.misconceptions.some(({ id }) => believed.includes(id))) return variation;
  }
  return undefined;
}
