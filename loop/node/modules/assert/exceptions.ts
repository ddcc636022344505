/** `throws`, `rejects` and their opposites. */
import { type Async, awaited } from '../../../language/index.ts';
import {
  describeReceived,
  invalidArgType,
  invalidArgValue,
  nodeError,
  rethrowHalt,
  validateFunction,
} from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { inspect } from '../../printing/inspect.ts';
import { isDeepEqual } from '../util/deep-equal.ts';
import type { Fail } from './failure.ts';
import { difference } from './messages.ts';

type Thrown = { readonly error: unknown } | undefined;
type Bag = Record<string, unknown>;

function hasField(error: unknown, key: string, wanted: unknown): boolean {
  const found = Object(error)[key];
  if (wanted instanceof RegExp && typeof found === 'string') return wanted.test(found);
  return key in Object(error) && isDeepEqual(found, wanted, true);
}

function wrongClass(error: unknown, wanted: string): string {
  const start = `The error is expected to be an instance of "${wanted}". Received`;
  if (!(error instanceof Error)) return `${start} "${inspect(error, { depth: -1 })}"`;
  const name = error.constructor?.name || error.name;
  const received =
    name === wanted ? 'an error with identical name but a different prototype.' : `"${name}"`;
  return `${start} ${received}${error.message && `\n\nError message:\n\n${error.message}`}`;
}

/** Node shows only the fields that were asked about, under a class of this name. */
function picked(keys: readonly string[], source: object, read: (key: string) => unknown): object {
  const { Comparison } = { Comparison: class {} };
  const fields = keys.filter((key) => key in source).map((key) => [key, read(key)]);
  return Object.assign(new Comparison(), Object.fromEntries(fields));
}

function wrongFields(runtime: NodeRuntime, error: unknown, expected: Bag): string | undefined {
  const operator = 'deepStrictEqual';
  if (typeof error !== 'object' || error === null) {
    return difference(runtime, { actual: error, expected, operator });
  }
  const keys = [
    ...Object.keys(expected),
    ...(expected instanceof Error ? ['name', 'message'] : []),
  ];
  if (keys.length === 0) throw invalidArgValue('error', expected, 'may not be an empty object');
  const matches = (key: string): boolean => hasField(error, key, expected[key]);
  if (keys.every(matches)) return undefined;
  const found = (key: string): unknown => (error as Bag)[key];
  return difference(runtime, {
    actual: picked(keys, error, found),
    expected: picked(keys, expected, (key) => (matches(key) ? found(key) : expected[key])),
    operator,
  });
}

/** Why `error` is not the one expected, if it is not. */
function mismatch(runtime: NodeRuntime, error: unknown, expected: unknown): string | undefined {
  if (expected === undefined || expected === null) return undefined;
  if (expected instanceof RegExp) {
    if (expected.test(String(error))) return undefined;
    return `The input did not match the regular expression ${expected}. Input:\n\n${inspect(String(error))}\n`;
  }
  if (typeof expected !== 'function') return wrongFields(runtime, error, expected as Bag);
  if (expected.prototype !== undefined && error instanceof expected) return undefined;
  if (expected.prototype instanceof Error) return wrongClass(error, expected.name);
  const returned: unknown = expected.call({}, error);
  if (returned === true) return undefined;
  const named = expected.name ? `"${expected.name}" ` : '';
  const caught = error instanceof Error ? `\n\nCaught error:\n\n${error}` : '';
  return `The ${named}validation function is expected to return "true". Received ${inspect(returned)}${caught}`;
}

/** The expected error may be left out, and the message given in its place. */
function readExpectation(args: unknown[]): unknown[] {
  const [first] = args;
  if (typeof first === 'string') return [undefined, first];
  if (first === undefined || first === null || Object(first) === first) return args;
  throw invalidArgType('error', ['Object', 'Error', 'Function', 'RegExp'], first);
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

export function exceptionAssertions(runtime: NodeRuntime, fail: Fail) {
  const { language } = runtime;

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
    const said = typeof thrown.error === 'object' ? Object(thrown.error).message : thrown.error;
    if (typeof args[0] === 'string' && said === args[0]) {
      const noun = typeof thrown.error === 'object' ? 'error message' : 'error';
      const text = `The "error/message" argument is ambiguous. The ${noun} "${said}" is identical to the message.`;
      throw nodeError(TypeError, 'ERR_AMBIGUOUS_ARGUMENT', text);
    }
    const fallback = mismatch(runtime, thrown.error, expected);
    if (fallback) fail({ actual: thrown.error, expected, operator, message, fallback });
  }

  function forbid(operator: string, noun: string, thrown: Thrown, args: unknown[]): void {
    const [expected, message] = readExpectation(args);
    if (thrown === undefined) return;
    if (mismatch(runtime, thrown.error, expected)) throw thrown.error;
    const found = `Actual message: "${Object(thrown.error).message}"`;
    const text = `Got unwanted ${noun}${message ? `: ${message}` : '.'}\n${found}`;
    fail({ actual: thrown.error, expected, operator, message: text });
  }

  const settle = language.asyncFunction(function* (source: unknown): Async<Thrown> {
    const promise: unknown = typeof source === 'function' ? source() : source;
    if (typeof Object(promise).then !== 'function') {
      if (promise === source) throw invalidArgType('promiseFn', ['function', 'Promise'], source);
      const got = describeReceived(promise);
      const text = `Expected instance of Promise to be returned from the "promiseFn" function but got ${got}.`;
      throw nodeError(TypeError, 'ERR_INVALID_RETURN_VALUE', text);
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
