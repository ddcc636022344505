import type { Job, Origin } from '../microtasks.ts';
import { isObject } from '../values.ts';

export type PromiseState = 'pending' | 'fulfilled' | 'rejected';

/** Waits on a promise, and then is itself the job that is queued. */
export interface Reaction extends Job {
  rejected: boolean;
  argument: unknown;
  /** How the trace shows the job, now that `rejected` is known. */
  origin(): Origin | undefined;
}

/** A promise's internal slots. */
export class PromiseRecord {
  state: PromiseState = 'pending';
  value: unknown = undefined;
  handled = false;
  /** The waiting reactions, newest first. */
  reactions: Reaction | undefined = undefined;
  /** The object that the program holds. */
  readonly promise: object;

  constructor(wrap: (record: PromiseRecord) => object) {
    this.promise = wrap(this);
  }
}

/** Ties a promise to its record in a way that the program cannot see. */
export class PromiseObject {
  readonly #record: PromiseRecord;

  constructor(record: PromiseRecord) {
    this.#record = record;
  }

  static recordOf(value: unknown): PromiseRecord | undefined {
    return isObject(value) && #record in value ? value.#record : undefined;
  }
}

export const { recordOf } = PromiseObject;
