import { type ConstructName, call, FILE_CALL, type Lane } from './constructs.ts';
import type { FixedCall, Recipe } from './outline.ts';

export const TOPICS = ['ticks', 'promises', 'await', 'timers', 'immediates', 'mixed'] as const;
export type Topic = (typeof TOPICS)[number];

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const TOPIC_DETAILS: Record<Topic, { readonly title: string; readonly lesson: string }> = {
  ticks: { title: 'Ticks and microtasks', lesson: 'ticks-and-microtasks' },
  promises: { title: 'Promise chains', lesson: 'promises' },
  await: { title: 'async and await', lesson: 'promises' },
  timers: { title: 'Timers', lesson: 'timers' },
  immediates: { title: 'Immediates', lesson: 'check-and-close' },
  mixed: { title: 'The whole loop', lesson: 'the-loop' },
};

const SIZES: Record<Difficulty, Pick<Recipe, 'lines' | 'depth'>> = {
  1: { lines: 5, depth: 1 },
  2: { lines: 7, depth: 2 },
  3: { lines: 9, depth: 2 },
  4: { lines: 11, depth: 3 },
  5: { lines: 14, depth: 3 },
};

/** Constructs, each with the least difficulty at which it appears. */
type Ladder = Partial<Record<ConstructName, Difficulty>>;

function upTo(difficulty: Difficulty, ladder: Ladder): ConstructName[] {
  return Object.entries(ladder)
    .filter(([, from]) => from <= difficulty)
    .map(([name]) => name as ConstructName);
}

/** Deadlines are at least 50 ms apart, so that only a long stall could swap two of them. */
function timer(delay: number, lane: Lane, frames: readonly FixedCall[] = []): FixedCall {
  return { construct: call('setTimeout', `, ${delay}`), lane, frames };
}

const RECIPES: Record<Topic, (difficulty: Difficulty) => Omit<Recipe, 'lines' | 'depth'>> = {
  ticks: (d) => ({
    lane: 'quiet',
    holds: upTo(d, { tick: 1, resolved: 1, microtask: 3 }),
    fillers: ['tick', ...upTo(d, { tick: 1, microtask: 1, resolved: 2, chain: 4 })],
  }),
  promises: (d) => ({
    lane: 'quiet',
    holds: upTo(d, { chain: 1, executor: 2, rejected: 3, adopted: 4, finished: 5 }),
    fillers: upTo(d, { resolved: 1, microtask: 2, chain: 3, rejected: 4, executor: 4 }),
  }),
  await: (d) => ({
    lane: 'quiet',
    holds: upTo(d, { awaitOnce: 1, chain: 2, awaitCall: 3, awaitForever: 4, asyncAdopted: 5 }),
    fillers: upTo(d, { resolved: 1, tick: 3, awaitTwice: 3, asyncResult: 4 }),
  }),
  timers: (d) => ({
    lane: 'quiet',
    holds: upTo(d, { clearedTimer: 2 }),
    frames: [
      timer(0, 'zero-timers', d >= 3 ? [timer(150, 'quiet')] : []),
      timer(100, 'zero-timers'),
      ...(d >= 3 ? [] : [timer(200, 'quiet')]),
    ],
    fillers: upTo(d, { resolved: 1, zeroTimer: 2, tick: 3, awaitOnce: 5 }),
  }),
  immediates: (d) => ({
    lane: 'immediates',
    holds: ['immediate', ...upTo(d, { immediate: 1, clearedImmediate: 3, tick: 2 })],
    fillers: ['immediate', ...upTo(d, { immediate: 2, tick: 1, resolved: 2, chain: 5 })],
  }),
  mixed: (d) => ({
    lane: 'quiet',
    holds: upTo(d, { resolved: 2, neverSettled: 3 }),
    frames: [
      {
        construct: FILE_CALL,
        lane: 'io',
        holds: upTo(d, { immediate: 1, zeroTimer: 1, tick: 2, awaitOnce: 4 }),
      },
    ],
    fillers: upTo(d, { tick: 1, resolved: 1, immediate: 3, zeroTimer: 3, chain: 4, adopted: 5 }),
  }),
};

export function recipeFor(topic: Topic, difficulty: Difficulty): Recipe {
  return { ...SIZES[difficulty], ...RECIPES[topic](difficulty) };
}
