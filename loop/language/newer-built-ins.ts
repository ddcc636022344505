/**
 * The program uses the host engine's standard library, which may be older or newer than its
 * profile's. What the profile lacks is hidden, and what only the host lacks is refused by name.
 * To keep replays cheap, only what the source mentions is touched.
 */
import { ASYNC_DISPOSE, DISPOSE } from './base/values.ts';

export interface NewerBuiltIn {
  readonly api: string;
  /** Infinity for what only browsers have so far. */
  readonly since: number;
  readonly holder: object;
  readonly key: string;
  /** What Node itself supplies where the engine has nothing. */
  readonly fallback?: symbol;
  /** No library can stand in for it. */
  readonly needsEngine?: boolean;
}

const ITERATOR_HELPERS = 'drop every filter find flatMap forEach map reduce some take toArray';
const SET_METHODS =
  'difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union';
const iteratorPrototype: object = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** Each row: the first profile that has them, their holder's name, the holder, and their keys. */
const ROWS: [number, string, object, string][] = [
  [12, '', globalThis, 'queueMicrotask'],
  [22, '', globalThis, 'Iterator'],
  [22, 'Object.', Object, 'groupBy'],
  [22, 'Map.', Map, 'groupBy'],
  [22, 'JSON.', JSON, 'isRawJSON rawJSON'],
  [22, 'Set.prototype.', Set.prototype, SET_METHODS],
  [22, 'Iterator.prototype.', iteratorPrototype, ITERATOR_HELPERS],
  [22, 'ArrayBuffer.prototype.', ArrayBuffer.prototype, 'transfer transferToFixedLength'],
  [24, '', globalThis, 'DisposableStack SuppressedError'],
  [24, 'Math.', Math, 'f16round'],
  [24, 'DataView.prototype.', DataView.prototype, 'getFloat16 setFloat16'],
  [24, 'Error.', Error, 'isError'],
  [24, 'RegExp.', RegExp, 'escape'],
  [26, 'Map.prototype.', Map.prototype, 'getOrInsert getOrInsertComputed'],
  [26, 'WeakMap.prototype.', WeakMap.prototype, 'getOrInsert getOrInsertComputed'],
  [26, 'Uint8Array.', Uint8Array, 'fromBase64 fromHex'],
  [26, 'Uint8Array.prototype.', Uint8Array.prototype, 'setFromBase64 setFromHex toBase64 toHex'],
  [Infinity, 'Math.', Math, 'sumPrecise'],
];

export const NEWER_BUILT_INS: readonly NewerBuiltIn[] = [
  ...ROWS.flatMap(([since, owner, holder, keys]) =>
    keys.split(' ').map((key) => ({ api: owner + key, since, holder, key })),
  ),
  { api: 'Float16Array', since: 24, holder: globalThis, key: 'Float16Array', needsEngine: true },
  { api: 'Atomics.pause', since: 24, holder: Atomics, key: 'pause', needsEngine: true },
  { api: 'Intl.DurationFormat', since: 24, holder: Intl, key: 'DurationFormat', needsEngine: true },
  ...Object.entries({ concat: 26, zip: Infinity, zipKeyed: Infinity }).map(([key, since]) => ({
    api: `Iterator.${key}`,
    since,
    key,
    // A host may get its `Iterator` from a library, after this file has been loaded.
    get holder(): object {
      return Object(Reflect.get(globalThis, 'Iterator'));
    },
  })),
  { api: 'Symbol.dispose', since: 20, holder: Symbol, key: 'dispose', fallback: DISPOSE },
  {
    api: 'Symbol.asyncDispose',
    since: 20,
    holder: Symbol,
    key: 'asyncDispose',
    fallback: ASYNC_DISPOSE,
  },
];

/** Arrays have `map` too, so iterator helpers count only where there may be an iterator. */
const MAKES_ITERATOR = /function\s*\*|\byield\b|\.(values|keys|entries)\(\)|matchAll|[iI]terator/;

export function newerBuiltInsIn(source: string): NewerBuiltIn[] {
  const words = new Set(source.match(/\w+/g));
  const mentioned = NEWER_BUILT_INS.filter(({ key }) => words.has(key));
  return MAKES_ITERATOR.test(source)
    ? mentioned
    : mentioned.filter(({ holder }) => holder !== iteratorPrototype);
}
