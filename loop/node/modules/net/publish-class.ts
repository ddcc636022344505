import { defineHidden } from '../../errors.ts';
import type { Runtime } from '../../runtime.ts';
import { INSPECT } from '../symbols.ts';

/**
 * Node's network classes are plain functions, which programs call without `new`. Printing an
 * instance would show Node's internals, so that stops the run.
 */
export function publishClass<Class extends new (...args: never[]) => object>(
  runtime: Runtime,
  Class: Class,
  name: string,
): Class {
  defineHidden(Class, 'name', name);
  defineHidden(Class.prototype, INSPECT, () => runtime.unmodelled(`printing a whole ${name}`));
  const callable = new Proxy(Class, {
    apply: (_, receiver, args) =>
      receiver instanceof Class
        ? runtime.unmodelled(`${name}.call(this)`)
        : Reflect.construct(Class, args),
  });
  defineHidden(Class.prototype, 'constructor', callable);
  return callable;
}
