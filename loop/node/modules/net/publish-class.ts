import { defineHidden } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';

/** Node's network classes are plain functions, which programs call without `new`. */
export function publishClass<Class extends new (...args: never[]) => object>(
  runtime: NodeRuntime,
  Class: Class,
  name: string,
): Class {
  defineHidden(Class, 'name', name);
  const callable = new Proxy(Class, {
    apply: (_, receiver, args) =>
      receiver instanceof Class
        ? runtime.unmodelled(`${name}.call(this)`)
        : Reflect.construct(Class, args),
  });
  defineHidden(Class.prototype, 'constructor', callable);
  return callable;
}
