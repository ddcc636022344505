import type { Inspect, InspectOptions } from '../promise/inspect.ts';
import { type Bag, nameOf } from '../values.ts';

/** `util.inspect`'s hook. To the engine, our async functions are ordinary ones. */
export function inspectAsyncFunction(
  this: Bag,
  depth: number | null,
  options: InspectOptions,
  inspect: Inspect,
): unknown {
  if (typeof this !== 'function') return this;
  const name = nameOf(this);
  const kind = String(this[Symbol.toStringTag]);
  const base = name === '' ? `[${kind} (anonymous)]` : `[${kind}: ${name}]`;
  if (Object.keys(this).length === 0) return options.stylize(base, 'special');
  if (depth !== null && depth < 0) return options.stylize(`[${kind}]`, 'special');
  const breakLength = options.breakLength - base.length;
  return `${base} ${inspect({ ...(this as Bag) }, { ...options, depth, breakLength })}`;
}
