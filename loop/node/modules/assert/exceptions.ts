/** `throws`, `rejects` and their opposites. */
import { type Async, awaited } from '../../../language/index.ts';
import { invalidArgType, rethrowHalt, validateFunction } from '../../errors.ts';
import type { Runtime } from '../../runtime.ts';
import { isDeepEqual } from '../util/deep-equal.ts';
import type { Fail } from './failure.ts';
import { show } from './messages.ts';

type Thrown = { readonly error: unknown } | undefined;
type Bag = Record<string, unknown>;

function hasField(error: unknown, key: string, wanted: unknown): boolean {
  const found = Object(error)[key];
  if (wanted instanceof RegExp && typeof found === 'string') return wanted.test(found);
  return key in Object(error) && isDeepEqual(found, wanted, true);
}

/** Why `error` is not the one expected, if it is not. */
function mismatch(error: unknown, expected: unknown): string | undefined {
  if (expected instanceof RegExp) {
    if (expected.test(String(error))) return undefined;
    return `The input did not match the regular expression ${expected}. Input:\n\n${show(String(error))}\n`;
  }
  if (typeof expected === 'function') {
    if (expected.prototype !== undefined && error instanceof expected) return undefined;
    const { name, message } = Object(error);
    if (expected === Error || expected.prototype instanceof Error) {
      return `The error is expected to be an instance of "${expected.name}". Received "${name}"\n\nError message:\n\n${message}`;
    }
    const verdict: unknown = expected.call({}, error);
    if (verdict === true) return undefined;
    const named = expected.name ? `"${expected.name}" ` : '';
    return `The ${named}validation function is expected to return "true". Received ${show(verdict)}\n\nCaught error:\n\n${error}`;
  }
  const keys = [
    ...Object.keys(Object(expected)),
    ...(expected instanceof Error ? ['name', 'message'] : []),
  ];
  const matches = keys.every((key) => hasField(error, key, (expected as Bag)[key]));
  return matches ? undefined : 'Expected values to be strictly deep-equal:';
}

/** The expected error may be left out, and the message given in its place. */
function readExpectation(args: unknown[]): unknown[] {
  return typeof args[0] === 'string' ? [undefined, args[0]] : args;
}

function attempt(action: unknown): Thrown {
  validateFunction(action, 'fn');
  try {
    action();
    return undefined;
  } catch (error) {
    rethrowHalt(error);
    return { error };
  }
}

export function exceptionAssertions({ language }: Runtime, fail: Fail) {
  function expect(operator: string, noun: string, thrown: Thrown, args: unknown[]): void {
    const [expected, message] = readExpectation(args);
    if (thrown === undefined) {
      const name = Object(expected).name;
      const ending = message ? `: ${message}` : '.';
      fail({
        expected,
        operator,
        message: `Missing expected ${noun}${name ? ` (${name})` : ''}${ending}`,
      });
    }
    const fallback = mismatch(thrown.error, expected);
    if (fallback) fail({ actual: thrown.error, expected, operator, message, fallback });
  }

  function forbid(operator: string, noun: string, thrown: Thrown, args: unknown[]): void {
    const [expected, message] = readExpectation(args);
    if (thrown === undefined) return;
    if (mismatch(thrown.error, expected)) throw thrown.error;
    const found = `Actual message: "${Object(thrown.error).message}"`;
    const text = `Got unwanted ${noun}${message ? `: ${message}` : '.'}\n${found}`;
    fail({ actual: thrown.error, expected, operator, message: text });
  }

  const settle = language.asyncFunction(function* (source: unknown): Async<Thrown> {
    const promise: unknown = typeof source === 'function' ? source() : source;
    if (typeof Object(promise).then !== 'function') {
      throw invalidArgType('promiseFn', ['function', 'Promise'], promise);
    }
    try {
      yield* awaited(promise);
      return undefined;
    } catch (error) {
      rethrowHalt(error);
      return { error };
    }
  });

  const onceSettled = (operator: string, judge: typeof expect) =>
    language.asyncFunction(function* (source: unknown, ...args: unknown[]): Async<void> {
      judge(operator, 'rejection', yield* awaited(settle(source)), args);
    });

  return {
    throws: (action: unknown, ...args: unknown[]) =>
      expect('throws', 'exception', attempt(action), args),
    doesNotThrow: (action: unknown, ...args: unknown[]) =>
      forbid('doesNotThrow', 'exception', attempt(action), args),
    rejects: onceSettled('rejects', expect),
    doesNotReject: onceSettled('doesNotReject', forbid),
  };
}
