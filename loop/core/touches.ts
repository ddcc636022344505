/**
 * What each step of a run uses. A step is one call from the loop into JavaScript, with its ticks
 * and microtasks. Two steps that share nothing can be swapped, so the search tries one order of them.
 *
 * Nearly every step touches `PROGRAM`, and so keeps its place among the others that do. The
 * exceptions are a socket's own steps, such as an accept that nobody listens to; the work of
 * pool threads on files; and a job that only fills its place in a `Promise.all`.
 */
import { isWithin } from './absolute-paths.ts';

/** All the state that is not tracked as a thing of its own, the program's variables among it. */
export const PROGRAM = Symbol('program');
/** A step that touches this can be swapped with no other. */
export const EVERYTHING = Symbol('everything');

/** Two reads can be swapped, and so can two counts, which each add to a total without looking. */
export type Use = 'read' | 'count' | 'write';

export interface FileAccess {
  readonly path: string;
  readonly writes: boolean;
  /** Not a file, but the number of an open one. */
  readonly isDescriptor?: boolean;
}

/** Whether it can matter which of two users of files goes first. A folder covers what is in it. */
export function conflict(a: readonly FileAccess[], b: readonly FileAccess[]): boolean {
  return a.some((x) =>
    b.some((y) => (x.writes || y.writes) && (isWithin(x.path, y.path) || isWithin(y.path, x.path))),
  );
}

export interface Touches {
  /** The default is `write`. */
  touch(thing: unknown, use?: Use): void;
  /** The same for one of the loop's queues, whose order shows in the loop's state while it lasts. */
  reorder(queue: unknown, use?: Use): void;
  /** Poll comes to one descriptor of its batch. */
  turnBegins(descriptor: number): void;
  /** The loop has control again, after a descriptor's turn or a deferred callback. */
  returned(): void;
  /** The program may use a socket unseen, so from here on a socket's steps count as the program's. */
  distrustTracking(): void;
  /** A `Promise.all` has all its values, so the program goes on. */
  joined(tally: object): void;
  /** A job that was to fill a place in one has failed instead. */
  joinFailed(): void;
  /**
   * The jobs in flight may use other files than they named: an open file has been renamed, or a
   * parent folder removed.
   */
  pathsMislead(): void;
  /** Until a timer has come to a list that was set aside, the search forgets such lists. */
  readonly keepsListsAside: boolean;
  /** One has. Says whether this search has kept its list. */
  listReturns(): boolean;
}
