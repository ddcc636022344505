/** What the learner predicted for the lessons' examples. */
import type { Entry } from './entry.ts';
import { type Journal, journalled } from './journal.ts';

export interface Prediction {
  /** The program's path under `content/programs/`. */
  readonly example: string;
  readonly text: string;
  readonly misconception: string | null;
}

export const PREDICTIONS: Journal<Prediction> = {
  name: 'prediction',
  version: 1,
  holds: ({ example, text, misconception }) =>
    typeof example === 'string' &&
    typeof text === 'string' &&
    (misconception === null || typeof misconception === 'string'),
};

export function lastPrediction(entries: readonly Entry[], example: string): Prediction | undefined {
  return journalled(entries, PREDICTIONS).findLast((kept) => kept.example === example);
}
