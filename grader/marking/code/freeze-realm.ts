import './standard-library.ts';
import 'ses';
import type { Profile } from '../../../loop/core/profile/profile.ts';
import { fixStandardLibrary } from '../../../loop/language/index.ts';
import { AbortError } from '../../../loop/node/base/errors.ts';
import { KEPT_GLOBALS } from '../../../loop/node/base/global-names.ts';
import { runGlobals } from '../../../loop/node/realm/globals.ts';
import { createMath } from '../../../loop/node/realm/virtual-intrinsics.ts';
import { Immediate, Timeout } from '../../../loop/node/timers/objects.ts';
import { makePlaces } from './additions.ts';
import { lock } from './locks.ts';

/** In the CLI these come from another realm, which `lockdown` refuses. */
const BORROWED = ['TextEncoder', 'TextDecoder', 'URL', 'URLSearchParams'];

const WRAPPED = [Intl, WeakRef];

/** SES removes these, as legacy or as unknown to it, and may put a new constructor in the holder's place. */
const SPARED = [
  { holder: () => RegExp, keys: /^(\$.|escape|input|(last|left|right)[A-Z]\w+)$/ },
  { holder: () => Error, keys: /^isError$/ },
  { holder: () => Object.getPrototypeOf(Object.getPrototypeOf([].values())), keys: /dispose\)$/ },
];

/**
 * The loop, the harness and the answer share one `Array.prototype` and one `JSON`. So the answer
 * may neither change such an object nor put another in its place. Whatever the host, they are
 * those of the profile's Node.
 */
export function freezeRealm(
  profile: Profile,
  additions: readonly string[][],
  random: () => number,
): void {
  if (Object.isFrozen(Object.prototype)) return;
  const perRun = runGlobals();
  const names = [...KEPT_GLOBALS].filter((name) => !Object.hasOwn(perRun, name));
  const borrowed = new Map(BORROWED.map((name) => [name, Reflect.get(globalThis, name)]));
  for (const name of BORROWED) Reflect.deleteProperty(globalThis, name);
  const spared = SPARED.map(({ holder, keys }) => ({
    holder,
    properties: describe(holder(), keys),
  }));
  repairIntrinsics({
    evalTaming: 'unsafe-eval',
    errorTaming: 'unsafe',
    consoleTaming: 'unsafe',
    localeTaming: 'unsafe',
    overrideTaming: 'severe',
    errorTrapping: 'none',
    unhandledRejectionTrapping: 'none',
    reporting: 'none',
  });
  for (const { holder, properties } of spared) Object.defineProperties(holder(), properties);
  fixStandardLibrary(profile.language);
  const globals = new Map<string, unknown>([
    ...names
      .filter((name) => Object.hasOwn(globalThis, name))
      .map((name) => [name, Reflect.get(globalThis, name)] as const),
    ...borrowed,
    // Each search would otherwise get a writable `Math`, and do its own sums with it.
    ['Math', createMath(random)],
  ]);
  makePlaces(additions, globals);
  hardenIntrinsics();
  for (const [name, value] of globals) pin(name, value);
  // Each run gets its own wrapper of these, through which the host's can still be reached.
  for (const shared of WRAPPED) harden(shared);
  for (const shared of [Timeout, Immediate, AbortError]) lock(shared);
}

function describe(holder: object, keys: RegExp): PropertyDescriptorMap {
  const kept = Reflect.ownKeys(holder).filter((key) => keys.test(String(key)));
  return Object.fromEntries(
    kept.map((key) => {
      const descriptor = Object.getOwnPropertyDescriptor(holder, key);
      // Safari's `RegExp.$1` answers only to the constructor that it came on.
      return [key, descriptor?.get ? { get: descriptor.get.bind(holder) } : { ...descriptor }];
    }),
  );
}

function pin(name: string, value: unknown): void {
  const frozen = value === globalThis ? value : harden(value);
  Object.defineProperty(globalThis, name, { value: frozen, writable: false, configurable: false });
}
