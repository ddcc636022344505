import type { OrderSearch } from '../core/orders.ts';
import type { Stage, TaskDetails } from '../core/trace.ts';
import type { MisconceptionId } from './models/misconceptions.ts';

/** Raise it when a change to the loop can change an analysis, so that stored ones are made again. */
export const LOOP_VERSION = 2;

/** All that the loop has to say of a program. Plain JSON, so marking needs no loop. */
export interface Analysis extends OrderSearch {
  readonly loopVersion: number;
  readonly reasons: Reasons;
}

export interface Reasons {
  /** For the cheapest orders. */
  readonly stories: readonly Story[];
  /** What each wrong model prints, where that is not what Node prints. Likeliest first. */
  readonly misconceptions: readonly WrongOutput[];
}

export interface WrongOutput {
  readonly id: MisconceptionId;
  readonly lines: readonly string[];
}

/** The part of one order's trace that explains it. */
export interface Story {
  /** An index into `orders`. */
  readonly order: number;
  /** For each line of the order, an index into `callbacks`. */
  readonly printedBy: readonly number[];
  /** Those that printed, and those that led to them. */
  readonly callbacks: readonly CallbackStory[];
  /** What was still waiting when the process ended, or had been cleared. */
  readonly neverRan: readonly NeverRan[];
}

export interface CallbackStory extends TaskDetails {
  /** The line that queued it. */
  readonly line: number;
  /** An index into `callbacks`; absent for the main script. */
  readonly queuedBy?: number;
  readonly queuedIn: Stage;
  /** Positions in the order of events: only their comparison means anything. */
  readonly queuedAt: number;
  readonly startedAt: number;
  /** How many times its job went to the pool. */
  readonly trips?: number;
}

export interface NeverRan {
  readonly api: string;
  readonly line: number;
  readonly because: 'cleared' | 'unreferenced' | 'exit';
}
