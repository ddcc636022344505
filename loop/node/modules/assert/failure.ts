import { defineHidden, withCode } from '../../errors.ts';
import { describeFailure, difference } from './messages.ts';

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

function textOf({ actual, expected, operator, message, fallback }: Failure): string {
  if (!message) return fallback ?? describeFailure(operator, actual, expected);
  const showsDifference = operator === 'strictEqual' || operator === 'deepStrictEqual';
  return showsDifference ? difference(String(message), actual, expected) : String(message);
}

export function createFailures() {
  class AssertionError extends Error {
    constructor(failure: Failure) {
      super(textOf(failure));
      const { actual, expected, operator, message } = failure;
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
