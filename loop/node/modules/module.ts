import type { NodeRuntime } from '../base/runtime.ts';
import { withUnmodelled, withUnmodelledValues } from '../base/unmodelled.ts';

export function createModule(runtime: NodeRuntime): object {
  const createRequire = (from: unknown): unknown =>
    runtime.requireFor(decodeURI(String(from).replace(/^file:\/\//, '')));
  const module = withUnmodelled(runtime, 'module', { createRequire }, ['isBuiltin', 'register']);
  return withUnmodelledValues(runtime, 'module', module, ['builtinModules', 'Module']);
}
