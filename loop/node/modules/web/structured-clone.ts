/** `structuredClone`. The host makes the copy, which may then belong to another realm than ours. */
import { nodeError, rethrowHalt } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { createDomException } from './dom-exception.ts';

const hostClone = globalThis.structuredClone;

type Clone = (value: unknown, options?: { transfer?: readonly unknown[] }) => unknown;

export function createStructuredClone(runtime: NodeRuntime): Clone {
  return function structuredClone(...args) {
    if (args.length < 1) {
      throw nodeError(TypeError, 'ERR_MISSING_ARGS', 'The "value" argument must be specified');
    }
    try {
      return adopt(hostClone(args[0], args[1] as { transfer?: ArrayBuffer[] }));
    } catch (error) {
      const { name, message } = Object(error);
      const part = name === 'DataCloneError' ? uncloneableIn(args[0]) : undefined;
      if (part === undefined) rethrowHalt(error);
      if (name !== 'DataCloneError') throw error;
      const text = part === undefined ? message : `${String(part)} could not be cloned.`;
      throw new (runtime.use(createDomException))(text, name);
    }
  };
}

/** The first function or symbol. The host's own message would quote a function as we transformed it. */
function uncloneableIn(value: unknown, seen = new Set<unknown>()): unknown {
  if (typeof value === 'function' || typeof value === 'symbol') return value;
  if (typeof value !== 'object' || value === null || seen.has(value)) return undefined;
  seen.add(value);
  const parts =
    value instanceof Map || value instanceof Set
      ? [...partsOf(value)]
      : Object.keys(value).map((key) => Object.getOwnPropertyDescriptor(value, key)?.value);
  return parts.map((part) => uncloneableIn(part, seen)).find((part) => part !== undefined);
}

/** Gives each object in a copy this realm's prototype, so that `instanceof` holds. */
function adopt(copy: unknown): unknown {
  const parts = new Set([copy]);
  for (const part of parts) {
    if (typeof part !== 'object' || part === null || part instanceof Object) continue;
    const { name } = Object.getPrototypeOf(part).constructor;
    Object.setPrototypeOf(part, Reflect.get(globalThis, name).prototype);
    for (const inner of partsOf(part)) parts.add(inner);
  }
  return copy;
}

function partsOf(value: object): Iterable<unknown> {
  if (value instanceof Map) return [...value].flat();
  if (value instanceof Set) return value;
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return Object.getOwnPropertyNames(value).map((key) => Reflect.get(value, key));
}
