import { defineHidden, withCode } from '../../errors.ts';
import type { Runtime } from '../../runtime.ts';
import { inspect } from '../inspect.ts';
import { INSPECT } from '../symbols.ts';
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

const LONG_TEXT = { lines: 10, characters: 512 };

/** Node keeps the end of a long line, not its start. */
function abridged(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const lines = value.split('\n');
  if (lines.length > LONG_TEXT.lines) return `${lines.slice(0, LONG_TEXT.lines).join('\n')}\n...`;
  return value.length > LONG_TEXT.characters ? `${value.slice(LONG_TEXT.characters)}...` : value;
}

/** The message already shows both values, so they are printed in brief. */
function inspectFailure(this: Failure, _depth: unknown, options: object): string {
  const { actual, expected } = this;
  Object.assign(this, { actual: abridged(actual), expected: abridged(expected) });
  try {
    return inspect(this, { ...options, customInspect: false, depth: 0 });
  } finally {
    Object.assign(this, { actual, expected });
  }
}

export function createFailures({ profile }: Runtime) {
  class AssertionError extends Error {
    constructor(failure: Failure) {
      super(textOf(failure));
      const { actual, expected, operator, message } = failure;
      defineHidden(this, 'name', 'AssertionError');
      Object.assign(this, { generatedMessage: !message });
      Object.assign(withCode(this, 'ERR_ASSERTION'), { actual, expected, operator });
      if (profile.printing.assertionsHaveDiff) Object.assign(this, { diff: 'simple' });
    }
  }
  defineHidden(AssertionError.prototype, INSPECT, inspectFailure);
  const fail: Fail = (failure) => {
    throw failure.message instanceof Error ? failure.message : new AssertionError(failure);
  };
  return { AssertionError, fail };
}
