import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { isBoxed, tagOf } from './deep-equal.ts';

const PLAIN_TAGS = `ArrayBuffer BigInt64Array BigUint64Array DataView Date Float32Array Float64Array
  Int8Array Int16Array Int32Array Map RegExp Set SharedArrayBuffer Uint8Array Uint8ClampedArray
  Uint16Array Uint32Array WeakMap WeakSet`.split(/\s+/);

/** Each test, with the tags of the objects that pass it. */
const TAGS: Record<string, readonly string[]> = {
  ...Object.fromEntries(PLAIN_TAGS.map((tag) => [`is${tag}`, [tag]])),
  ...Object.fromEntries(
    ['Arguments', 'BigInt', 'Boolean', 'Number', 'String', 'Symbol'].map((tag) => [
      `is${tag}Object`,
      [tag],
    ]),
  ),
  isAnyArrayBuffer: ['ArrayBuffer', 'SharedArrayBuffer'],
  isAsyncFunction: ['AsyncFunction', 'AsyncGeneratorFunction'],
  isGeneratorFunction: ['GeneratorFunction', 'AsyncGeneratorFunction'],
  isGeneratorObject: ['Generator', 'AsyncGenerator'],
  isMapIterator: ['Map Iterator'],
  isModuleNamespaceObject: ['Module'],
  isNativeError: ['Error'],
  isSetIterator: ['Set Iterator'],
};

/** `util.types`. */
export function createTypes(runtime: NodeRuntime): object {
  const types: Record<string, (value: unknown) => boolean> = {
    isArrayBufferView: (value) => ArrayBuffer.isView(value),
    isBoxedPrimitive: isBoxed,
    isPromise: (value) => runtime.language.isPromise(value),
    isTypedArray: (value) => ArrayBuffer.isView(value) && !(value instanceof DataView),
  };
  for (const [name, tags] of Object.entries(TAGS)) {
    types[name] = (value) => Object(value) === value && tags.includes(tagOf(value));
  }
  const missing = ['isCryptoKey', 'isEventTarget', 'isExternal', 'isKeyObject', 'isProxy'];
  return withUnmodelled(runtime, 'util.types', types, missing);
}
