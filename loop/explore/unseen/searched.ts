import type { Variation } from '../../core/variation.ts';
import type { Candidate } from '../search/search.ts';

/** What the search found, as the trials need it. */
export interface Searched {
  /** Runs that between them take the routes which the search took. The ideal run comes first. */
  readonly witnesses: readonly Candidate[];
  /** Whether every schedule was tried. */
  readonly isWhole: boolean;
  readonly orderCount: number;
  lists(key: string): boolean;
  /** Searches again. Says whether that finds another order, or cannot rule one out. */
  findsMore(variation: Variation): boolean;
  /** The same, or that an order which was out of the ordinary has become ordinary. */
  findsLikelier(variation: Variation): boolean;
}
