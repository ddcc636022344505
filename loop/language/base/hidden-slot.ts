import { isObject } from './values.ts';

interface HiddenSlot<Value> {
  attach(target: object, value: Value): object;
  read(target: unknown): Value | undefined;
}

class Identity {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: a subclass adds its fields to `target`
    return target;
  }
}

/** Ties objects to values that the program cannot see, more cheaply than a `WeakMap`. */
export function hiddenSlot<Value>(): HiddenSlot<Value> {
  class Holder extends Identity {
    readonly #value: Value;

    constructor(target: object, value: Value) {
      super(target);
      this.#value = value;
    }

    static read(target: unknown): Value | undefined {
      return isObject(target) && #value in target ? target.#value : undefined;
    }
  }
  return { attach: (target, value) => new Holder(target, value), read: Holder.read };
}
