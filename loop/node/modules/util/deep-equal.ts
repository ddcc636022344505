/** The comparison behind `util.isDeepStrictEqual` and `assert.deepEqual`. */
import { bytesOf } from '../buffer/buffer.ts';

type Bag = Record<PropertyKey, unknown>;
type Compare = (a: unknown, b: unknown) => boolean;

const WRAPPERS = [Number, String, Boolean, BigInt, Symbol];

export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

export function isBoxed(value: unknown): boolean {
  return WRAPPERS.some((Wrapper) => value instanceof Wrapper);
}

/** `==`, except that NaN equals itself. */
export function looselyEqual(a: unknown, b: unknown): boolean {
  // biome-ignore lint/suspicious/noDoubleEquals: this is the comparison that was asked for
  return a == b || Object.is(a, b);
}

function sameInAnyOrder(items: unknown[], others: unknown[], same: Compare): boolean {
  return (
    items.length === others.length &&
    items.every((item) => {
      const match = others.findIndex((other) => same(item, other));
      return match >= 0 && others.splice(match, 1);
    })
  );
}

/** Compares what an object holds outside its enumerable properties. `b` is of the same kind. */
function sameInternals(a: object, b: object, same: Compare): boolean {
  const fields = (...names: string[]): boolean =>
    names.every((name) => same((a as Bag)[name], (b as Bag)[name]));
  if (Array.isArray(a)) return fields('length');
  if (a instanceof Error) return fields('name', 'message', 'cause', 'errors');
  if (a instanceof RegExp) return fields('source', 'flags', 'lastIndex');
  if (a instanceof Date || isBoxed(a)) return Object.is(a.valueOf(), b.valueOf());
  if (a instanceof Map || a instanceof Set)
    return sameInAnyOrder([...a], [...(b as Set<unknown>)], same);
  if (a instanceof ArrayBuffer) return same(new Uint8Array(a), new Uint8Array(b as ArrayBuffer));
  if (a instanceof DataView) return same(bytesOf(a), bytesOf(b as DataView));
  if (a instanceof URL) return fields('href');
  return !(a instanceof WeakMap || a instanceof WeakSet);
}

export function isDeepEqual(actual: unknown, expected: unknown, strict: boolean): boolean {
  /** The pairs that are being compared. Meeting one again means a cycle, which proves nothing. */
  const open: [object, object][] = [];
  const keysOf = (value: object): PropertyKey[] =>
    strict
      ? Reflect.ownKeys(value).filter((key) =>
          Object.prototype.propertyIsEnumerable.call(value, key),
        )
      : Object.keys(value);

  function same(a: unknown, b: unknown): boolean {
    const aIsObject = typeof a === 'object' && a !== null;
    const bIsObject = typeof b === 'object' && b !== null;
    if (!aIsObject || !bIsObject) {
      return strict ? Object.is(a, b) : !aIsObject && !bIsObject && looselyEqual(a, b);
    }
    if (a === b || open.some(([left, right]) => left === a && right === b)) return true;
    if (tagOf(a) !== tagOf(b)) return false;
    if (strict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    const keys = keysOf(a);
    open.push([a, b]);
    const equal =
      keys.length === keysOf(b).length &&
      sameInternals(a, b, same) &&
      keys.every((key) => Object.hasOwn(b, key) && same((a as Bag)[key], (b as Bag)[key]));
    open.pop();
    return equal;
  }

  return same(actual, expected);
}
