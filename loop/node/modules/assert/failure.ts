import { defineHidden, validateObject, withCode } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { inspect } from '../../printing/inspect.ts';
import { INSPECT } from '../../printing/symbols.ts';
import { type Comparison, describeFailure, difference, roughly, withoutStack } from './messages.ts';

export interface FailedAssertion extends Comparison {
  /** The message that the program passed to the assertion. */
  readonly message?: unknown;
  /** The message to use if the program passed none. */
  readonly fallback?: string;
}

export type Fail = (failure: FailedAssertion) => never;

const LONG_TEXT = { lines: 10, characters: 512 };

/** Node keeps the end of a long line, not its start. */
function abridged(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const lines = value.split('\n');
  if (lines.length > LONG_TEXT.lines) return `${lines.slice(0, LONG_TEXT.lines).join('\n')}\n...`;
  return value.length > LONG_TEXT.characters ? `${value.slice(LONG_TEXT.characters)}...` : value;
}

export function createFailures(runtime: NodeRuntime) {
  const { major, modules, printing } = runtime.profile;
  const isOld = major < 20;

  function textOf(failure: FailedAssertion): string {
    const { operator, message, fallback } = failure;
    if (message === undefined || message === null) {
      const text = fallback ?? describeFailure(runtime, failure);
      return isOld ? roughly(runtime, text) : text;
    }
    const showsDifference = !isOld && /^(deepS|s)trictEqual$/.test(operator);
    return showsDifference ? difference(runtime, failure, String(message)) : String(message);
  }

  function asShown(failure: FailedAssertion): FailedAssertion {
    const { actual, expected, message, fallback } = failure;
    const comparesErrors = actual instanceof Error && expected instanceof Error;
    if (!comparesErrors || (message ?? fallback) !== undefined) return failure;
    const bare = (error: Error): Error => withoutStack(error, !modules.assertDiffsByPosition);
    return { ...failure, actual: bare(actual), expected: bare(expected) };
  }

  class AssertionError extends Error {
    constructor(given: FailedAssertion) {
      validateObject(given, 'options');
      const failure = asShown(given);
      super(textOf(failure));
      const { actual, expected, operator, message } = failure;
      defineHidden(this, 'name', 'AssertionError');
      Object.assign(this, { generatedMessage: !message });
      Object.assign(withCode(this, 'ERR_ASSERTION'), { actual, expected, operator });
      if (printing.assertionsHaveDiff) Object.assign(this, { diff: 'simple' });
    }

    /** The message already shows both values, so they are printed in brief. */
    [INSPECT](this: FailedAssertion, _depth: number, options: object): string {
      const { actual, expected } = this;
      Object.assign(this, { actual: abridged(actual), expected: abridged(expected) });
      try {
        const text = inspect(this, { ...options, customInspect: false, depth: 0 });
        return isOld ? roughly(runtime, text) : text;
      } finally {
        Object.assign(this, { actual, expected });
      }
    }
  }
  const fail: Fail = (failure) => {
    throw failure.message instanceof Error ? failure.message : new AssertionError(failure);
  };
  return { AssertionError, fail };
}
