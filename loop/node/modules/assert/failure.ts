import { defineHidden, withCode } from '../../errors.ts';
import { describeFailure } from './messages.ts';

export interface Failure {
  readonly actual?: unknown;
  readonly expected?: unknown;
  readonly operator: string;
  /** The program's own. */
  readonly message?: unknown;
  /** What to say if it gave none. */
  readonly fallback?: string;
}

export type Fail = (failure: Failure) => never;

export function createFailures() {
  class AssertionError extends Error {
    constructor({ actual, expected, operator, message, fallback }: Failure) {
      super(String(message ?? fallback ?? describeFailure(operator, actual, expected)));
      defineHidden(this, 'name', 'AssertionError');
      Object.assign(this, { generatedMessage: !message });
      Object.assign(withCode(this, 'ERR_ASSERTION'), { actual, expected, operator });
    }
  }
  const fail: Fail = (failure) => {
    throw failure.message instanceof Error ? failure.message : new AssertionError(failure);
  };
  return { AssertionError, fail };
}
