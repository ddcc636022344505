import type { Profile } from '../../core/profile/profile.ts';
import type { RunOptions } from '../../core/run.ts';
import type { SimulatedNode } from '../../node/simulated-node.ts';
import type { MisconceptionId } from './misconceptions.ts';

/**
 * A wrong mental model that can run any program. Where no switch of a profile expresses it, it
 * rewires one process, which keeps untrue behaviour out of the loop's own source.
 */
export interface WrongModel {
  readonly id: MisconceptionId;
  readonly settings?: (profile: Profile) => RunOptions;
  readonly rewire?: (node: SimulatedNode) => void;
}

/** Replaces one method of one object, handing the replacement the original. */
export function wrap<Owner extends object, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  replace: (original: Owner[Key]) => Owner[Key],
): void {
  const original = owner[key];
  owner[key] = replace(typeof original === 'function' ? original.bind(owner) : original);
}

type Settle = (value: unknown) => void;

/** Lets `around` decide when and how each executor that the program gives `new Promise` runs. */
export function interceptExecutors(
  { language }: SimulatedNode,
  around: (execute: () => void, reject: Settle) => void,
): void {
  const intercepted = new Proxy(language.Promise, {
    construct: (real, [executor]: [(resolve: Settle, reject: Settle) => void]) =>
      new real((resolve, reject) => around(() => executor(resolve, reject), reject)),
    // Called on the proxy, the static methods would make their own promises through it.
    get: (real, key) => {
      const member: unknown = Reflect.get(real, key);
      return typeof member === 'function' ? member.bind(real) : member;
    },
  });
  globalThis.Promise = intercepted;
}
