import { formatWithOptions, type InspectOptions, inspect } from 'node-inspect-extracted';
import type { Runtime } from '../runtime.ts';
import { INSPECT } from './symbols.ts';

export { formatWithOptions, inspect, stripVTControlCharacters } from 'node-inspect-extracted';

/** Only V8 can look into an iterator without using it up. The library shows every one as empty. */
const UNSEEN_ITERATOR = /\[(Map|Set) (Iterator|Entries)\] \{ {2}\}/;
const SYMBOL_KEY = /(?<=[{[,]\s+)Symbol\([^()\n]*\)(?=: )/g;

/** `util.inspect` and `util.format` for a program, whose `defaultOptions` last for one run. */
export function createInspector(runtime: Runtime) {
  const defaults: InspectOptions = {};

  function checked(text: string): string {
    if (UNSEEN_ITERATOR.test(text)) runtime.unmodelled('printing a Map or Set iterator');
    return runtime.profile.modules.bracketsSymbolKeys ? text.replace(SYMBOL_KEY, '[$&]') : text;
  }

  function inspectValue(value: unknown, ...args: unknown[]): string {
    const [first, depth, colors] = args;
    const positional = { showHidden: first, ...(depth !== undefined && { depth }), colors };
    const options =
      typeof first === 'object' && first !== null ? first : args.length > 0 && positional;
    return checked(inspect(value, { ...defaults, ...(options as InspectOptions) }));
  }
  Object.defineProperties(inspectValue, {
    custom: { value: INSPECT, enumerable: true },
    defaultOptions: { get: () => defaults, set: (options) => Object.assign(defaults, options) },
  });

  return {
    inspect: inspectValue,
    format: (...args: unknown[]): string => checked(formatWithOptions(defaults, ...args)),
  };
}
