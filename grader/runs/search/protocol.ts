/** What a command and the thread that searches for it tell each other. */
import type { FailureSearch } from '../../../loop/core/failure.ts';
import type { OrderSearch, SearchOptions, SearchProgress } from '../../../loop/core/orders.ts';
import type { Program } from '../../../loop/core/program.ts';

export interface SearchResults {
  readonly findOrders: OrderSearch;
  readonly findFailure: FailureSearch;
}

export interface SearchJob {
  readonly search: keyof SearchResults;
  readonly program: Program;
  readonly options: SearchOptions;
  /** The end of the time budget, on the clock of `Date.now`. */
  readonly deadline: number | undefined;
}

export type SearchNews =
  { readonly progress: SearchProgress } | { readonly result: SearchResults[keyof SearchResults] };

export interface ThreadData {
  /** Its one number is set on Ctrl+C. The thread is too busy to take a message. */
  readonly interrupted: Int32Array;
}
