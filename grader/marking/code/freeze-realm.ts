import 'ses';
import { replaceNativePromises } from '../../../loop/language/index.ts';
import { KEPT_GLOBALS } from '../../../loop/node/realm/global-names.ts';
import { runGlobals } from '../../../loop/node/realm/globals.ts';
import { createMath } from '../../../loop/node/realm/virtual-intrinsics.ts';

/** In the CLI these come from another realm, which `lockdown` refuses. */
const BORROWED = ['TextEncoder', 'TextDecoder', 'URL', 'URLSearchParams'];

/**
 * The loop, the harness and the answer share one `Array.prototype` and one `JSON`. So the answer
 * may neither change such an object nor put another in its place.
 */
export function freezeRealm(): void {
  if (Object.isFrozen(Object.prototype)) return;
  replaceNativePromises();
  const perRun = runGlobals();
  const kept = [...KEPT_GLOBALS]
    .filter((name) => Object.hasOwn(globalThis, name) && !Object.hasOwn(perRun, name))
    .map((name) => [name, Reflect.get(globalThis, name)] as const);
  for (const name of BORROWED) Reflect.deleteProperty(globalThis, name);
  lockdown({
    evalTaming: 'unsafe-eval',
    errorTaming: 'unsafe',
    consoleTaming: 'unsafe',
    localeTaming: 'unsafe',
    overrideTaming: 'severe',
    errorTrapping: 'none',
    unhandledRejectionTrapping: 'none',
    reporting: 'none',
  });
  // `lockdown` has put tamer ones in the place of some.
  for (const [name, before] of kept) pin(name, Reflect.get(globalThis, name) ?? before);
  // Each search would otherwise get a writable `Math`, and do its own sums with it.
  pin('Math', createMath(refuseRandom));
}

function pin(name: string, value: unknown): void {
  const frozen = value === globalThis ? value : harden(value);
  Object.defineProperty(globalThis, name, { value: frozen, writable: false, configurable: false });
}

function refuseRandom(): never {
  throw new Error('An answer cannot use Math.random, since no search could try all of its values.');
}
