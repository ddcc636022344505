import { defineHidden } from '../../base/errors.ts';
import { inspect } from '../../printing/inspect.ts';
import { INSPECT } from '../../printing/symbols.ts';

/** Gives a web class its name, which must survive bundling, and says what `console.log` shows. */
export function describeClass<Instance extends object>(
  Class: { readonly prototype: Instance },
  name: string,
  shown?: (instance: Instance) => object,
  whenTooDeep = (own: string): string => own,
): void {
  defineHidden(Class, 'name', name);
  defineHidden(Class.prototype, Symbol.toStringTag, name);
  if (!shown) return;
  function show(this: Instance, depth: number | null, options: { depth: number | null }): string {
    const own = this.constructor.name;
    if (depth !== null && depth < 0) return whenTooDeep(own);
    return `${own} ${inspect(shown?.(this), { ...options, depth: options.depth === null ? null : options.depth - 1 })}`;
  }
  defineHidden(Class.prototype, INSPECT, show);
}
