/**
 * The answer and the harness share one simulated process. So that the answer cannot change what the
 * harness sees, Node's modules, classes and prototypes are locked before it runs.
 *
 * Freezing would not do: an object cannot be assigned a property that its frozen prototype has.
 * Each property becomes an accessor instead, which allows that, and allows the harness to write.
 */
import { isObject } from '../../../loop/language/index.ts';

const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;

/** Some classes outlive a run, and their locks with them. */
const locked = new WeakSet<object>();
let isHarnessWriting = false;
let onRefusal: ((key: PropertyKey) => void) | undefined;

export function watchRefusals(listener: (key: PropertyKey) => void): void {
  onRefusal = listener;
}

/** Locks a function, a class or a module, with all that it leads to. */
export function lock(value: unknown): void {
  if (!isObject(value) || locked.has(value)) return;
  if (isBareFunction(value)) Object.preventExtensions(value);
  else if (typeof value === 'function' || isModule(value)) lockObject(value, true);
  else if (!isPlain(value)) lockObject(value, false);
}

/** The harness's view of a module. Through it, the harness can still put a spy in a function's place. */
export function forHarness(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return new Proxy(value, {
    get: (target, key) =>
      key === 'promises' ? forHarness(Reflect.get(target, key)) : Reflect.get(target, key),
    set(target, key, replacement) {
      isHarnessWriting = true;
      try {
        return Reflect.set(target, key, replacement);
      } finally {
        isHarnessWriting = false;
      }
    },
  });
}

/** It has only a name and a length. Most functions are such, and a module has many. */
function isBareFunction(value: object): boolean {
  return getPrototypeOf(value) === Function.prototype && ownKeys(value).length === 2;
}

function isPlain(value: object): boolean {
  return [Object.prototype, null].includes(getPrototypeOf(value));
}

/** A plain object with no function in it is state, such as `process.env`. */
function isModule(value: object): boolean {
  const holdsCode = (key: PropertyKey): boolean =>
    typeof getOwnPropertyDescriptor(value, key)?.value === 'function';
  return isPlain(value) && ownKeys(value).some(holdsCode);
}

/** Without `wholly` only the methods are locked, for an instance such as `process` that has state. */
function lockObject(owner: unknown, wholly: boolean): void {
  if (!isObject(owner) || locked.has(owner) || isIntrinsic(owner)) return;
  locked.add(owner);
  for (const key of ownKeys(owner)) {
    const descriptor = getOwnPropertyDescriptor(owner, key) ?? {};
    const { value, get } = descriptor;
    if (get) lockAccessor(owner, key, descriptor, wholly);
    else if (wholly || typeof value === 'function') lockValue(owner, key, descriptor);
    if (key === 'prototype' || (wholly && isObject(value) && isPlain(value)))
      lockObject(value, true);
    else if (wholly || typeof value === 'function') lock(value);
  }
  if (wholly) Object.preventExtensions(owner);
  lockObject(getPrototypeOf(owner), true);
}

/** `freezeRealm` has frozen these already, and all that can be reached from them. */
function isIntrinsic(value: object): boolean {
  return !Object.isExtensible(value) && Object.isFrozen(value);
}

function lockValue(owner: object, key: PropertyKey, descriptor: PropertyDescriptor): void {
  let { value } = descriptor;
  if (!descriptor.writable || !descriptor.configurable) {
    defineProperty(owner, key, { writable: false, configurable: false });
    return;
  }
  defineProperty(owner, key, {
    configurable: false,
    get: () => value,
    set(this: object, replacement: unknown) {
      if (this !== owner) override(this, key, replacement);
      else if (isHarnessWriting) value = replacement;
      else onRefusal?.(key);
    },
  });
}

/** A module builds some of its members only when they are asked for. */
function lockAccessor(
  owner: object,
  key: PropertyKey,
  { get }: PropertyDescriptor,
  wholly: boolean,
): void {
  function lockingGet(this: unknown): unknown {
    const value: unknown = get?.call(this);
    if (this === owner) lock(value);
    return value;
  }
  defineProperty(owner, key, { configurable: false, ...(wholly && { get: lockingGet }) });
}

/** What an assignment does when the property is inherited. */
export function override(heir: object, key: PropertyKey, value: unknown): void {
  const attributes = { writable: true, enumerable: true, configurable: true };
  if (!defineProperty(heir, key, { value, ...attributes })) onRefusal?.(key);
}
