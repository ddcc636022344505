import stored from './pool.json' with { type: 'json' };
import type { CheckUpPuzzle, PuzzlePool, Words } from './pool-format.ts';

export const { models: MODELS, puzzles: PUZZLES } = stored as unknown as PuzzlePool;

/** A model's place in `MODELS`. */
export type ModelIndex = number;

export const puzzleNamed = (filename: string): CheckUpPuzzle | undefined =>
  PUZZLES.find((puzzle) => puzzle.filename === filename);

const WRONG_ANSWERS = new Map(
  PUZZLES.map((puzzle) => [
    puzzle,
    MODELS.map((_, model) => puzzle.wrong.find(({ models }) => models.includes(model))?.orders),
  ]),
);

/** What the model answers, unless that is the right answer. */
export const wrongAnswerOf = (
  puzzle: CheckUpPuzzle,
  model: ModelIndex,
): readonly Words[] | undefined => WRONG_ANSWERS.get(puzzle)?.[model];

export const exposes = (puzzle: CheckUpPuzzle, model: ModelIndex): boolean =>
  wrongAnswerOf(puzzle, model) !== undefined;

export const isRace = (puzzle: CheckUpPuzzle): boolean => puzzle.right.length > 1;

const LENGTHS = new Map(PUZZLES.map((one) => [one, one.source.trimEnd().split('\n').length]));

/** In lines. */
export const lengthOf = (puzzle: CheckUpPuzzle): number => LENGTHS.get(puzzle) ?? 0;

/** Whether `given` is the answer `orders`. Outside a race, one of a model's orders stands for all. */
export function isSameAnswer(
  puzzle: CheckUpPuzzle,
  given: readonly Words[],
  orders: readonly Words[],
): boolean {
  const isEnough = isRace(puzzle) ? given.length === orders.length : given.length > 0;
  return isEnough && given.every((order) => orders.includes(order));
}

export const isRight = (puzzle: CheckUpPuzzle, given: readonly Words[]): boolean =>
  isSameAnswer(puzzle, given, puzzle.right);

/** A wrong model, or undefined for Node itself. */
export type Rival = ModelIndex | undefined;

export const answerOfRival = (puzzle: CheckUpPuzzle, rival: Rival): readonly Words[] =>
  (rival !== undefined && wrongAnswerOf(puzzle, rival)) || puzzle.right;

/** The wrong models that give this very answer. */
export const modelsGiving = (puzzle: CheckUpPuzzle, given: readonly Words[]): ModelIndex[] =>
  puzzle.wrong.flatMap(({ models, orders }) => (isSameAnswer(puzzle, given, orders) ? models : []));

/** Every word that the program might be thought to print, in alphabetical order. */
export function vocabularyOf({ source, right, wrong }: CheckUpPuzzle): string[] {
  const logged = [...source.matchAll(/console\.log\('(\w+)'\)/g)].map(([, word = '']) => word);
  const printed = [...right, ...wrong.flatMap(({ orders }) => orders)].join(' ').split(' ');
  return [...new Set([...logged, ...printed])].filter(Boolean).sort();
}
