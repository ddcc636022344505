import { NO_OUTPUT, ORDER_SEPARATOR, ordersIn } from '../marking/answer.ts';
import { vocabularyOf } from './pool.ts';
import type { CheckUpPuzzle, Words } from './pool-format.ts';

/** All that is stored of a check-up is a list of these. The rest is worked out from it. */
export interface CheckUpAnswer {
  /** The puzzle's file name. */
  readonly puzzle: string;
  /** None if the learner did not know. */
  readonly orders: readonly Words[];
  /** The misconception that was being asked about again, if one was. */
  readonly recheck: string | null;
}

export const ANSWERS_VERSION = 1;

const LONGEST_QUOTE = 40;

/**
 * The orders in an answer, or a sentence that says why it cannot be read. A mistyped word is
 * handed back, so that it is never taken as evidence of what the learner believes.
 */
export function readOrders(text: string, puzzle: CheckUpPuzzle): Words[] | string {
  const words = text
    .toLowerCase()
    .replace(/-{3,}|[–—]+/g, ` ${ORDER_SEPARATOR} `)
    .split(/[\s,;'"`]+|-?>/)
    .filter(Boolean);
  const vocabulary = vocabularyOf(puzzle);
  const stray = words.find((word) => ![...vocabulary, ORDER_SEPARATOR, NO_OUTPUT].includes(word));
  if (stray !== undefined)
    return `"${stray.slice(0, LONGEST_QUOTE)}" is not one of this program's words: ${vocabulary.join(', ')}.`;
  const orders = ordersIn(words.join('\n'), () => false);
  if (orders.length === 0) return `Give the words that it prints, or ${NO_OUTPUT}.`;
  if (orders.flat().includes(NO_OUTPUT)) return `${NO_OUTPUT} is a whole order. Give it alone.`;
  return [...new Set(orders.map((lines) => lines.join(' ')))];
}
