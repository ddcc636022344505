import { bodyOf } from './async/async-functions.ts';
import { nativeToString } from './base/natives.ts';
import { apply } from './base/values.ts';
import { readMarker } from './transform/marker.ts';

export type Author = 'program' | 'engine' | 'loop';

const NATIVE = /\{\s*\[native code\]\s*\}$/;

/** Who wrote a function. A bound function and a proxy count as the engine's. */
export function authorOf(callable: object): Author {
  const text: string = apply(nativeToString, bodyOf(callable) ?? callable, []);
  if (readMarker(text)?.unit) return 'program';
  return NATIVE.test(text.slice(-32)) ? 'engine' : 'loop';
}
