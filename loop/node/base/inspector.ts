import type * as Library from 'node-inspect-extracted';
import { formatWithOptions, inspect } from '../printing/inspect.ts';
import { INSPECT } from '../printing/symbols.ts';
import type { NodeRuntime } from './runtime.ts';
import { withUnmodelledValues } from './unmodelled.ts';

/** `util.inspect` and `util.format` for a program, whose `defaultOptions` last for one run. */
export function createInspector(runtime: NodeRuntime) {
  const { profile } = runtime;
  const defaults: Library.InspectOptions = {
    ...inspect.defaultOptions,
    ...(profile.printing.bracesShareLines && { compact: true, breakLength: 60 }),
  };

  function inspectValue(value: unknown, ...args: unknown[]): string {
    const [first, depth, colors] = args;
    const positional = { showHidden: first, ...(depth !== undefined && { depth }), colors };
    const options =
      typeof first === 'object' && first !== null ? first : args.length > 0 && positional;
    return inspect(value, { ...defaults, ...(options as Library.InspectOptions) });
  }
  Object.defineProperties(inspectValue, {
    custom: { value: INSPECT, enumerable: true },
    defaultOptions: { get: () => defaults, set: (options) => Object.assign(defaults, options) },
  });

  return {
    inspect: withUnmodelledValues(runtime, 'util.inspect', inspectValue, ['colors', 'styles']),
    format: (...args: unknown[]): string => formatWithOptions(defaults, ...args),
  };
}
