/** The check-up's answers, and what they and the rest of the progress say that the learner believes. */
import { ANSWERS_VERSION, type CheckUpAnswer } from '../../grader/check-up/answer.ts';
import { Knowledge } from '../../grader/check-up/knowledge.ts';
import { misconceptionsIn, type Recurrence } from './advice.ts';
import type { Entry } from './entry.ts';
import { type Journal, journalled } from './journal.ts';

export const CHECK_UP: Journal<CheckUpAnswer> = {
  name: 'check-up',
  version: ANSWERS_VERSION,
  holds: ({ puzzle, orders, recheck }) =>
    typeof puzzle === 'string' &&
    Array.isArray(orders) &&
    orders.every((order) => typeof order === 'string') &&
    (recheck === null || typeof recheck === 'string'),
};

export const knowledgeIn = (entries: readonly Entry[]): Knowledge =>
  new Knowledge(journalled(entries, CHECK_UP));

export interface Believed extends Recurrence {
  /** Whether the check-up named it or has since seen it mended, or it only showed elsewhere. */
  readonly state: 'named' | 'shown' | 'mended';
}

const STATES: readonly Believed['state'][] = ['named', 'shown', 'mended'];

/** The surest first. One that shows again after it was mended is no longer called mended. */
export function beliefsIn(entries: readonly Entry[]): Believed[] {
  const shown = new Map(misconceptionsIn(entries).map((one) => [one.misconception, one]));
  const beliefs = new Map(
    [...shown].map(([id, one]): [string, Believed] => [id, { ...one, state: 'shown' }]),
  );
  for (const { id, mended } of knowledgeIn(entries).findings.values()) {
    const recurrence = shown.get(id) ?? { misconception: id, exercises: [], count: 0 };
    const state = !mended ? 'named' : hasRelapsed(id, entries) ? 'shown' : 'mended';
    beliefs.set(id, { ...recurrence, state });
  }
  return [...beliefs.values()].sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
}

/** The ids of the misconceptions that the learner is believed to hold, the surest first. */
export const believedIn = (entries: readonly Entry[]): string[] =>
  beliefsIn(entries).flatMap(({ misconception, state }) =>
    state === 'mended' ? [] : misconception,
  );

function hasRelapsed(id: string, entries: readonly Entry[]): boolean {
  const mendedAt = entries.findLastIndex(
    (entry) => journalled([entry], CHECK_UP)[0]?.recheck === id,
  );
  return misconceptionsIn(entries.slice(mendedAt)).some(
    ({ misconception }) => misconception === id,
  );
}
