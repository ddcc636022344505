import type { Queue } from '../../loop/core/trace.ts';
import type { MisconceptionId } from '../../loop/explain/models/misconceptions.ts';
import type { RealRuntime } from '../marking/evidence.ts';

export const POOL_VERSION = 1;

/** Every line that a puzzle prints is one word, so an order is its words with spaces between. */
export type Words = string;

export const splitWords = (order: Words): string[] => order.split(' ').filter(Boolean);

export interface PuzzlePool {
  readonly version: number;
  /** The wrong models. A misconception that takes several forms has a model for each. */
  readonly models: readonly MisconceptionId[];
  readonly puzzles: readonly CheckUpPuzzle[];
}

export interface CheckUpPuzzle {
  /** Learners' answers are stored by this, so a changed program needs a new one. */
  readonly filename: string;
  readonly source: string;
  /** What real Node printed, on the course's default version: one order, or the two of a race. */
  readonly right: readonly Words[];
  /** For each word that Node prints, where the callback that prints it had waited. */
  readonly queues: Readonly<Record<string, Queue>>;
  /** The wrong answers that models give. A model that is in none of them gives the right one. */
  readonly wrong: readonly WrongAnswer[];
  readonly runs: readonly Runs[];
}

export interface WrongAnswer {
  /** Indexes into the pool's `models`. */
  readonly models: readonly number[];
  readonly orders: readonly Words[];
}

export interface Runs {
  readonly runtime: RealRuntime;
  /** How many runs printed each order, provoked ones included. */
  readonly counts: Readonly<Record<Words, number>>;
}
