import type { Bag } from '../values.ts';
import type { Promises } from './promises.ts';
import type { PromiseRecord } from './record.ts';

export interface InspectOptions {
  readonly depth: number | null;
  readonly breakLength: number;
  readonly compact: boolean | number;
  stylize(text: string, style: string): string;
}

export const INSPECT = Symbol.for('nodejs.util.inspect.custom');

export type Inspect = (value: unknown, options: object) => string;

/** The promises being printed, so that one that holds itself is printed once. */
const printing = new Set<object>();

/** `util.inspect`'s hook. Node reads a promise's state from V8, which knows nothing of ours. */
export function inspectHook(promises: Promises): unknown {
  return function (this: Bag, depth: number | null, options: InspectOptions, inspect: Inspect) {
    const record = promises.recordOf(this);
    return record === undefined ? this : describe(record, depth, options, inspect);
  };
}

function describe(
  record: PromiseRecord,
  depth: number | null,
  options: InspectOptions,
  inspect: Inspect,
): string {
  const promise = record.promise as Bag;
  const { name } = promise.constructor;
  const prefix = name.includes('Promise') ? name : `${name} [Promise]`;
  if (depth !== null && depth < 0) return options.stylize(`[${prefix}]`, 'special');
  if (printing.has(promise)) return options.stylize('[Circular *1]', 'special');

  const indentation =
    depth === null || options.depth === null ? 0 : 2 * (options.depth - depth) || 0;
  const width = options.breakLength - indentation;
  const show = (value: unknown): string =>
    inspect(value, {
      ...options,
      depth: depth === null ? null : depth - 1,
      breakLength: width - 2,
    });

  printing.add(promise);
  try {
    const mark =
      record.state === 'fulfilled' ? [] : [options.stylize(`<${record.state}>`, 'special')];
    const outcome = record.state === 'pending' ? mark : [...mark, show(record.value)];
    const properties = Object.keys(promise).map((key) => `${key}: ${show(promise[key])}`);
    return braced(`${prefix} {`, [outcome.join(' '), ...properties], width, options);
  } finally {
    printing.delete(promise);
  }
}

/** Node's rule for whether an object's entries share one line. */
function braced(
  opening: string,
  entries: string[],
  width: number,
  options: InspectOptions,
): string {
  const length = entries.join('').length + 2 * entries.length + opening.length + 10;
  const fits = options.compact !== false && length <= width;
  if (fits && !entries.some((entry) => entry.includes('\n'))) {
    return `${opening} ${entries.join(', ')} }`;
  }
  return `${opening}\n  ${entries.join(',\n').replaceAll('\n', '\n  ')}\n}`;
}
