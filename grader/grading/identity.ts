import type { Person } from '../submissions/roster.ts';
import type { Submission } from '../submissions/submission.ts';

export interface Identity extends Person {
  /** False for someone whom a roster does not know, or cannot be sure of. */
  readonly enrolled: boolean;
  /** Set when their work was kept apart from someone else's. No LMS gets a mark for it. */
  readonly doubt?: { readonly cause: string; readonly candidates: readonly string[] } | undefined;
}

export interface Group {
  readonly identity: Identity;
  readonly submissions: readonly Submission[];
}
