import { wantsMoreTime } from '../../../loop/core/bounds.ts';
import type { OrderSearch, SearchProgress } from '../../../loop/core/orders.ts';
import { plural } from '../../common/terminal-text.ts';

const coverage = (ms: number | undefined): string[] =>
  ms && Number.isFinite(ms) ? [`Every schedule that loses less than ${ms} ms has been tried.`] : [];

/** Why a search is incomplete, and how far it got. Empty for a complete one. */
export function boundOf({
  incompleteReason = '',
  coveredBelow,
}: Pick<OrderSearch, 'incompleteReason' | 'coveredBelow'>): string {
  const advice = wantsMoreTime(incompleteReason)
    ? ['To search for longer, give --budget SECONDS.']
    : [];
  return incompleteReason && [incompleteReason, ...coverage(coveredBelow), ...advice].join(' ');
}

export function describeProgress({ replays, coveredBelow }: SearchProgress): string {
  const count = `Searching: ${plural(replays, 'replay')} so far.`;
  return [count, ...coverage(coveredBelow), 'Ctrl+C shows what has been found.'].join(' ');
}
