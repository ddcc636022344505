import type { Profile } from '../../core/profile/profile.ts';
import type { RunOptions } from '../../core/run.ts';
import type { SimulatedNode } from '../../node/simulated-node.ts';
import type { MisconceptionId } from '../misconceptions.ts';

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
