/**
 * Patches the few built-ins through which a program could bypass the loop, by getting a native
 * promise or untransformed code, or could see the transform.
 */

import type { LanguageSwitches } from '../core/profile/language.ts';
import { bodyOf } from './async/async-functions.ts';
import { createAsyncDisposableStack } from './async/disposable-stack.ts';
import { authorOf } from './authors.ts';
import { generatorFunctionPrototype, nativeToString } from './base/natives.ts';
import { Patches } from './base/patches.ts';
import { NotedProxy, partsOfProxy } from './base/proxies.ts';
import type { Stacks } from './base/stacks.ts';
import { apply, type Bag, type Callable, isObject, nameOf } from './base/values.ts';
import type { Builtins } from './builtins.ts';
import { watchThrown } from './engines/thrown.ts';
import { NEWER_BUILT_INS, type NewerBuiltIn } from './newer-built-ins.ts';
import { readMarker } from './transform/marker.ts';

interface Run {
  readonly builtins: Builtins;
  readonly stacks: Stacks;
  /** The text of each file and `eval`, by its unit. */
  readonly sources: ReadonlyMap<number, string>;
}

/** The run that the replacements serve. They may outlive it: see `fixStandardLibrary`. */
let current: Run | undefined;

function serve(run: Run | undefined): void {
  current = run;
  watchThrown(run && { stacks: run.stacks, host: run.builtins.promises.host });
}

const replacements = {
  toString(this: unknown): string {
    const text: string = apply(nativeToString, bodyOf(this) ?? this, []);
    if (current && authorOf(this as Callable) !== 'program') {
      // Asking a proxy for its name would run a trap.
      if (partsOfProxy(this as Callable)) return 'function () { [native code] }';
      current.builtins.promises.host.checkListing?.('source', this);
      return `function ${nameOf(this as Callable).replace(/^bound .*/, '')}() { [native code] }`;
    }
    const marker = readMarker(text);
    return (marker && current?.sources.get(marker.unit)?.slice(marker.start, marker.end)) ?? text;
  },
  prepareStackTrace(error: unknown, sites: unknown[]): unknown {
    return current?.stacks.format(error, sites);
  },
  fromAsync(
    this: unknown,
    items: unknown,
    map: unknown = undefined,
    receiver: unknown = undefined,
  ): unknown {
    return current && apply(current.builtins.fromAsync, this, [items, map, receiver]);
  },
};

function refusal(api: string): Callable {
  return function refuse() {
    return current?.builtins.promises.host.unmodelled(api);
  };
}

const realm = globalThis as Bag;
const AsyncDisposableStack = createAsyncDisposableStack(() => (current as Run).builtins.promises);

/** The engine's ways to a native promise that the loop has no model of. */
const REFUSED = Object.entries({
  Atomics: ['waitAsync'],
  WebAssembly: ['compile', 'compileStreaming', 'instantiate', 'instantiateStreaming', 'promising'],
}).flatMap(([name, keys]) => {
  const holder = realm[name];
  if (!isObject(holder)) return [];
  return keys
    .filter((key) => key in holder)
    .map((key) => ({ holder, key, refuse: refusal(`${name}.${key}`) }));
});

function patchPromiseSources(
  patches: Patches,
  hasArrayFromAsync: boolean,
  hasDisposal: boolean,
): void {
  patches.set(Array, 'fromAsync', hasArrayFromAsync ? replacements.fromAsync : undefined);
  patches.set(realm, 'AsyncDisposableStack', hasDisposal ? AsyncDisposableStack : undefined);
  for (const { holder, key, refuse } of REFUSED) patches.set(holder, key, refuse);
}

/** The realm's intrinsics, as one run needs them. */
export class IntrinsicPatches {
  private readonly patches = new Patches();
  private readonly previous = current;
  private readonly switches: LanguageSwitches;

  constructor(run: Run) {
    const { patches } = this;
    const { dynamicCode, GeneratorFunction, promises } = run.builtins;
    this.switches = promises.host.switches;
    serve(run);
    patches.set(Function.prototype, 'constructor', dynamicCode.Function);
    patches.set(generatorFunctionPrototype, 'constructor', GeneratorFunction);
    patches.set(Function.prototype, 'toString', replacements.toString);
    patches.set(realm, 'Proxy', NotedProxy);
    patches.set(Error, 'prepareStackTrace', replacements.prepareStackTrace);
    patchPromiseSources(patches, this.switches.hasArrayFromAsync, this.switches.hasDisposal);
  }

  matchProfile(builtIns: readonly NewerBuiltIn[]): void {
    for (const { api, since, holder, key, fallback } of builtIns) {
      if (since > this.switches.standardLibrary) this.patches.set(holder, key, undefined);
      else if (!(key in holder)) this.patches.set(holder, key, fallback ?? tooNewForHost(api));
    }
  }

  restore(): void {
    this.patches.undo();
    serve(this.previous);
  }
}

function tooNewForHost(api: string): Callable {
  const refuse = refusal(`${api} on this JavaScript engine`);
  return api === 'Iterator' ? Object.assign(refuse, { from: refuse }) : refuse;
}

/**
 * Gives the realm the standard library of one profile for good. A host that freezes the realm's
 * intrinsics calls this first, since no run can change them afterwards. What cannot be supplied on
 * every engine is refused on all of them.
 */
export function fixStandardLibrary(switches: LanguageSwitches): void {
  const patches = new Patches();
  patchPromiseSources(patches, switches.hasArrayFromAsync, switches.hasDisposal);
  for (const { api, since, holder, key, fallback, needsEngine } of NEWER_BUILT_INS) {
    if (since > switches.standardLibrary) patches.set(holder, key, undefined);
    else if (needsEngine) patches.set(holder, key, refusal(api));
    else if (!(key in holder)) patches.set(holder, key, fallback ?? tooNewForHost(api));
  }
}
