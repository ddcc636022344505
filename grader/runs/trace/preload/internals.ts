/** The parts of Node's own library that tracing needs. They are the same from Node 20 to 26. */
import type { PromiseHooks } from 'node:v8';
import type { Method } from '../../preload/wrap.ts';

export interface AsyncHook {
  init(id: number, type: string, trigger: number, resource: object): void;
  before(id: number): void;
  after(id: number): void;
}

interface InternalHooks {
  getHookArrays(): [object[], Uint32Array];
  executionAsyncResource(): object;
  enabledHooksExist(): boolean;
  readonly symbols: Record<`${keyof AsyncHook}_symbol`, symbol>;
  readonly constants: Record<'kInit' | 'kBefore' | 'kAfter', number>;
}

const hooks: InternalHooks = require('internal/async_hooks');

export const { executionAsyncResource } = hooks;

/** `v8.promiseHooks`. That module would load streams, which the first `console.log` should pay for. */
export const promiseHooks: PromiseHooks = require('internal/promise_hooks');

export const internalBinding: (name: string) => Record<string, Method> = loadBindings();

/** The module that hands them out warns as it loads, and leaves two globals. */
function loadBindings() {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const bindings = require('internal/test/binding');
  process.emitWarning = emitWarning;
  for (const name of ['internalBinding', 'primordials']) Reflect.deleteProperty(globalThis, name);
  return bindings.internalBinding;
}

/**
 * Does less than `createHook().enable()`, which shows: that stamps every promise with two symbols,
 * gives promise callbacks async ids, and puts a frame under every I/O callback. Returns a function
 * that makes one call as if there were no such hook.
 */
export function addQuietHook(hook: AsyncHook): (call: () => void) => void {
  const { symbols, constants, getHookArrays } = hooks;
  const entry = {
    [symbols.init_symbol]: hook.init,
    [symbols.before_symbol]: hook.before,
    [symbols.after_symbol]: hook.after,
  };
  // Where this counts hooks, streams ask it whether to wrap their callbacks.
  if (!hooks.enabledHooksExist()) hooks.enabledHooksExist = () => getHookArrays()[0].length > 1;
  const [active, counts] = getHookArrays();
  active.push(entry);
  for (const kind of [constants.kInit, constants.kBefore, constants.kAfter])
    counts[kind] = (counts[kind] ?? 0) + 1;
  return (call) => {
    const [now] = getHookArrays();
    now.splice(now.indexOf(entry), 1);
    try {
      call();
    } finally {
      now.unshift(entry);
    }
  };
}
