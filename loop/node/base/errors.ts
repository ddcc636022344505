/** Node's coded errors, with its messages, and the argument checks that throw them. */

import { Halt } from '../../core/halt.ts';
import { noticeThrown } from '../../language/index.ts';
import { inspect } from '../printing/inspect.ts';
import type { Callback } from './callback.ts';

export type CodedError = Error & { code: string };

/** Defines rather than assigns, because a frozen prototype forbids `error.name = …`. */
export function defineHidden(target: object, key: PropertyKey, value: unknown): void {
  Object.defineProperty(target, key, { value, writable: true, configurable: true });
}

/** For a `catch` in a built-in module: the end of the run is not an error to be handled. */
export function rethrowHalt(error: unknown): void {
  if (error instanceof Halt) throw error;
  noticeThrown(error);
}

function describeWithCode(this: CodedError): string {
  return `${this.name} [${this.code}]: ${this.message}`;
}

/** Gives an error its code, which Node also shows in the stack and in `toString()`. */
export function withCode<Base extends Error>(error: Base, code: string): Base & CodedError {
  const frames = error.stack?.match(/\n {4}at .*/g)?.join('') ?? '';
  const coded = Object.assign(error, { code });
  defineHidden(coded, 'stack', describeWithCode.call(coded) + frames);
  defineHidden(coded, 'toString', describeWithCode);
  return coded;
}

export function nodeError(
  Base: new (message: string) => Error,
  code: string,
  message: string,
): CodedError {
  return withCode(new Base(message), code);
}

export class AbortError extends Error {
  code = 'ABORT_ERR';
  override name = 'AbortError';
}
defineHidden(AbortError.prototype, 'name', 'AbortError');
defineHidden(AbortError, 'name', 'AbortError');

/** What a Node API fails with once its `AbortSignal` has fired. */
export function abortError(signal?: { readonly reason?: unknown }): CodedError {
  return new AbortError('The operation was aborted', signal && { cause: signal.reason });
}

export function describeReceived(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    const name = value.constructor?.name;
    return name === undefined ? inspect(value, { depth: -1 }) : `an instance of ${name}`;
  }
  const shown = typeof value === 'string' && value.length > 28 ? `${value.slice(0, 25)}...` : value;
  return `type ${typeof value} (${inspect(shown)})`;
}

function alternatives(names: readonly string[]): string {
  if (names.length <= 2) return names.join(' or ');
  return `${names.slice(0, -1).join(', ')}, or ${names.at(-1)}`;
}

const TYPE_NAME = /^(string|[fF]unction|number|[oO]bject|boolean|bigint|symbol)$/;
const CLASS_NAME = /^[A-Z][a-zA-Z0-9]*$/;

function describeExpected(expected: readonly string[]): string {
  let types = expected.filter((name) => TYPE_NAME.test(name)).map((name) => name.toLowerCase());
  const rest = expected.filter((name) => !TYPE_NAME.test(name));
  const classes = rest.filter((name) => CLASS_NAME.test(name));
  const others = rest.filter((name) => !CLASS_NAME.test(name));
  if (classes.length > 0 && types.includes('object')) {
    types = types.filter((name) => name !== 'object');
    classes.push('Object');
  }
  return [
    types.length > 0 && `${types.length > 1 ? 'one ' : ''}of type ${alternatives(types)}`,
    classes.length > 0 && `an instance of ${alternatives(classes)}`,
    others.length > 0 && `${others.length > 1 ? 'one of ' : ''}${alternatives(others)}`,
  ]
    .filter(Boolean)
    .join(' or ');
}

function roleOf(name: string): string {
  return name.includes('.') ? 'property' : 'argument';
}

/** `expected` names types (`'string'`), classes (`'Buffer'`) or both. */
export function invalidArgType(
  name: string,
  expected: string | readonly string[],
  actual: unknown,
): CodedError {
  const subject = name.endsWith(' argument') ? name : `"${name}" ${roleOf(name)}`;
  const wanted = describeExpected([expected].flat());
  const message = `The ${subject} must be ${wanted}. Received ${describeReceived(actual)}`;
  return nodeError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

export function invalidArgValue(name: string, value: unknown, reason = 'is invalid'): CodedError {
  const message = `The ${roleOf(name)} '${name}' ${reason}. Received ${inspect(value)}`;
  return nodeError(TypeError, 'ERR_INVALID_ARG_VALUE', message);
}

export function outOfRange(name: string, range: string, actual: unknown): CodedError {
  const numericSeparator = Number.isInteger(actual) && Math.abs(Number(actual)) > 2 ** 32;
  const received = inspect(actual, { numericSeparator });
  const message = `The value of "${name}" is out of range. It must be ${range}. Received ${received}`;
  return nodeError(RangeError, 'ERR_OUT_OF_RANGE', message);
}

export function validateFunction(value: unknown, name: string): asserts value is Callback {
  if (typeof value !== 'function') throw invalidArgType(name, 'function', value);
}

export function validateString(value: unknown, name: string): asserts value is string {
  if (typeof value !== 'string') throw invalidArgType(name, 'string', value);
}

export function validateBoolean(value: unknown, name: string): asserts value is boolean {
  if (typeof value !== 'boolean') throw invalidArgType(name, 'boolean', value);
}

export function validateObject(value: unknown, name: string): asserts value is object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw invalidArgType(name, 'object', value);
  }
}

export function validateInteger(
  value: unknown,
  name: string,
  min = Number.MIN_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
): asserts value is number {
  if (typeof value !== 'number') throw invalidArgType(name, 'number', value);
  if (!Number.isInteger(value)) throw outOfRange(name, 'an integer', value);
  if (value < min || value > max) throw outOfRange(name, `>= ${min} && <= ${max}`, value);
}

export function validateAbortSignal(
  value: unknown,
  name: string,
): asserts value is AbortSignal | undefined {
  if (value === undefined) return;
  if (typeof value !== 'object' || value === null || !('aborted' in value)) {
    throw invalidArgType(name, 'AbortSignal', value);
  }
}
