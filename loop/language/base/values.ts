/** ECMAScript's small operations on values, with V8's words for their errors. */

export type Callable = (this: unknown, ...args: unknown[]) => unknown;
export type Bag = Record<PropertyKey, unknown>;

export const { apply } = Reflect;
/** A program may replace the global `Symbol`. */
export const { asyncIterator: ASYNC_ITERATOR, iterator: ITERATOR } = Symbol;

/** The host may be too old to have these. Node then uses the registered ones. */
export const DISPOSE: symbol = Reflect.get(Symbol, 'dispose') ?? Symbol.for('nodejs.dispose');
export const ASYNC_DISPOSE: symbol =
  Reflect.get(Symbol, 'asyncDispose') ?? Symbol.for('nodejs.asyncDispose');

export function isObject(value: unknown): value is Bag {
  return typeof value === 'object' ? value !== null : typeof value === 'function';
}

export function isCallable(value: unknown): value is Callable {
  return typeof value === 'function';
}

export function isConstructor(value: unknown): boolean {
  try {
    Reflect.construct(new Proxy(value as Callable, { construct: () => ({}) }), []);
    return true;
  } catch {
    return false;
  }
}

/** How V8 shows a value inside an error message. */
export function shown(value: unknown): string {
  if (isCallable(value)) return Function.prototype.toString.call(value);
  if (!isObject(value)) return String(value);
  if (Array.isArray(value)) return '[object Array]';
  if (value instanceof Error) return String(value);
  const maker = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(value) ?? {}, 'constructor');
  return `#<${nameOf(maker?.value) || 'Object'}>`;
}

/** The same, where V8 puts the type first: `number 5`, `string "a"`, `object`. */
export function shownWithType(value: unknown): string {
  if (typeof value === 'string') return `string "${value}"`;
  const showsValue = value === null || typeof value === 'number' || typeof value === 'boolean';
  return showsValue ? `${typeof value} ${value}` : typeof value;
}

export function callable(value: unknown): Callable {
  if (isCallable(value)) return value;
  throw new TypeError(`${shownWithType(value)} is not a function`);
}

/** https://tc39.es/ecma262/#sec-getmethod */
export function methodOf(target: unknown, key: PropertyKey): Callable | undefined {
  const method = (target as Bag)[key];
  return method === undefined || method === null ? undefined : callable(method);
}

/** The callback's own name, read without running any getter of the program. */
export function nameOf(callback: unknown): string {
  const name = isCallable(callback) && Object.getOwnPropertyDescriptor(callback, 'name')?.value;
  return typeof name === 'string' ? name : '';
}

/** Returns its argument. A function that is passed through here does not take a variable's name. */
export function anonymous<T>(callback: T): T {
  return callback;
}

/** Copies methods as built-in objects hold them: writable, configurable, not enumerable. */
export function defineMethods(target: object, methods: Bag): void {
  Reflect.ownKeys(methods).forEach((key) => {
    Object.defineProperty(target, key, { value: methods[key], writable: true, configurable: true });
  });
}

/** Defines a read-only property such as `name`, `length` or `Symbol.toStringTag`. */
export function defineConstant(target: object, key: PropertyKey, value: unknown): void {
  Object.defineProperty(target, key, { value, configurable: true });
}
