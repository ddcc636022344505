import type { Runtime } from '../runtime.ts';
import { withUnmodelled, withUnmodelledValues } from '../unmodelled.ts';

export function createModule(runtime: Runtime): object {
  const createRequire = (from: unknown): unknown =>
    runtime.requireFor(decodeURI(String(from).replace(/^file:\/\//, '')));
  const module = withUnmodelled(runtime, 'module', { createRequire }, ['isBuiltin', 'register']);
  return withUnmodelledValues(runtime, 'module', module, ['builtinModules', 'Module']);
}
