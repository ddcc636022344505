import { markPartial } from '../printing/opaque.ts';
import type { NodeRuntime } from './runtime.ts';

/**
 * Completes a module (or a prototype) with the functions and classes that real Node has and we do
 * not model. Each can be imported and passed around, and stops the run by name when it is called.
 */
export function withUnmodelled<Target extends object>(
  runtime: Pick<NodeRuntime, 'unmodelled'>,
  owner: string,
  target: Target,
  names: readonly string[],
): Target {
  for (const name of names) {
    // Not an arrow function, so that `new` and `extends` reach the refusal too.
    (target as Record<string, unknown>)[name] = function unmodelled(): never {
      return runtime.unmodelled(`${owner}.${name}`);
    };
  }
  return markPartial(target, owner);
}

/** The same for values, which stop the run when they are read. Enumerating skips them. */
export function withUnmodelledValues<Target extends object>(
  runtime: NodeRuntime,
  owner: string,
  target: Target,
  names: readonly string[],
): Target {
  for (const name of names) {
    Object.defineProperty(target, name, {
      configurable: true,
      get: () => runtime.unmodelled(`${owner}.${name}`),
    });
  }
  return markPartial(target, owner);
}
