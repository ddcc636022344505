import type { NodeMajor } from './versions.ts';

/** What Node changed in the way that `util.inspect`, and so `console.log`, shows a value. */
export interface PrintingSwitches {
  /** An object of over 60 characters breaks into lines, and its braces get no line of their own. */
  readonly bracesShareLines: boolean;
  /** A symbol key is printed as `[Symbol(name)]`, where it is now `Symbol(name)`. */
  readonly bracketsSymbolKeys: boolean;
  /** An `ArrayBuffer`'s or a `DataView`'s sizes are printed as `[byteLength]`, not `byteLength`. */
  readonly bracketsByteLength: boolean;
  /** A `Symbol.toStringTag` that is a word of the class's name is left out: `Job`, not `JobMap [Map]`. */
  readonly omitsTagInName: boolean;
  /** A proxy is printed as `Proxy(target)`, where it was the target alone. */
  readonly marksProxies: boolean;
  /** With `colors`, each part of a regular expression has its own, where all of it was red. */
  readonly coloursRegExpParts: boolean;
  /** An emitter's array of listeners counts the `emit`s under way, in a key that is printed. */
  readonly countsEmits: boolean;
  /** The name of the function in which `once` wraps a listener. */
  readonly onceWrapperName: string;
  /** An `AssertionError` has the property `diff`. */
  readonly assertionsHaveDiff: boolean;
}

export function printingSwitches(major: NodeMajor): PrintingSwitches {
  return {
    bracesShareLines: major < 12,
    bracketsSymbolKeys: major < 24,
    bracketsByteLength: major >= 22,
    omitsTagInName: major === 22 || major === 24,
    assertionsHaveDiff: major >= 22,
    onceWrapperName: major >= 26 ? 'wrapper' : 'bound onceWrapper',
    countsEmits: major >= 24,
    marksProxies: major >= 26,
    coloursRegExpParts: major >= 26,
  };
}
