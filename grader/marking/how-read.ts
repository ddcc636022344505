import type { PredictionMark } from './mark.ts';

/** Tells the learner what was done to their answer. Empty if it was marked as it stood. */
export function howItWasRead({ steps, note }: Pick<PredictionMark, 'steps' | 'note'>): string {
  const done = steps.length > 0 && `To read your answer, looplab ${steps.join(', and ')}.`;
  return [done, note].filter(Boolean).join(' ');
}
