/** The built-ins that show time or chance, as a program gets them. The real ones may be frozen, so they are not patched. */
import type { NodeRuntime } from '../base/runtime.ts';

const RealDate = Date;
const RealMath = Math;
const RealAtomics = Atomics;
const RealJson = JSON;
const RealIntl = Intl;
const RealWeakRef = WeakRef;

const MS_PER_CHARACTER = { parse: 3e-6, stringify: 1.5e-6 };

export function createDate(now: () => number): DateConstructor {
  function VirtualDate(...args: unknown[]): Date | string {
    if (new.target === undefined) return new RealDate(now()).toString();
    return Reflect.construct(RealDate, args.length > 0 ? args : [now()], new.target);
  }
  return Object.defineProperties(VirtualDate as unknown as DateConstructor, {
    ...writableCopy(RealDate),
    prototype: { value: RealDate.prototype },
    now: { value: now, writable: true, configurable: true },
  });
}

export function createMath(random: () => number): Math {
  return Object.create(Object.prototype, {
    ...writableCopy(RealMath),
    random: { value: random, writable: true, configurable: true },
  });
}

/** A long text takes time, which `work` is told of. */
export function createJson(work: (ms: number) => void): JSON {
  const timed = {
    parse(text: string, reviver?: Parameters<JSON['parse']>[1]): unknown {
      if (typeof text === 'string') work(text.length * MS_PER_CHARACTER.parse);
      return RealJson.parse(text, reviver);
    },
    stringify(value: unknown, replacer?: string[], space?: number): string | undefined {
      const text: string | undefined = RealJson.stringify(value, replacer, space);
      work((text?.length ?? 0) * MS_PER_CHARACTER.stringify);
      return text;
    },
  };
  const json = Object.create(Object.prototype, {
    ...writableCopy(RealJson),
    ...writableCopy(timed),
  });
  // The loop uses this copy too, so it must be as safe from the program as the real one is.
  return Object.isFrozen(RealJson) ? Object.freeze(json) : json;
}

/** With no other thread to end it, `Atomics.wait` is a way to block for a time. */
export function createAtomics(runtime: NodeRuntime): Atomics {
  function wait(array: Int32Array, index: number, value: number, timeout?: number): string {
    runtime.language.countBlockingCall();
    const outcome = RealAtomics.wait(array, index, value, 0);
    if (outcome !== 'timed-out') return outcome;
    const ms = Number(timeout);
    if (!(ms < Infinity)) runtime.unmodelled('Atomics.wait with no timeout');
    runtime.clock.wait(RealMath.max(0, ms));
    return outcome;
  }
  return Object.create(Object.prototype, {
    ...writableCopy(RealAtomics),
    wait: { value: wait, writable: true, configurable: true },
  });
}

/** A target is safe until the loop next turns. After that the collector may have taken it. */
export function createWeakRef(runtime: NodeRuntime): unknown {
  class Kept<Target extends object> extends RealWeakRef<Target> {
    readonly #target: Target;
    readonly #madeIn = runtime.loop.observer.iteration;

    constructor(target: Target) {
      super(target);
      this.#target = target;
    }

    override deref(): Target {
      if (runtime.loop.observer.iteration !== this.#madeIn)
        runtime.unseen('when garbage is collected');
      return this.#target;
    }
  }
  return Object.defineProperty(Kept, 'name', { value: 'WeakRef' });
}

/** Given no date, a `DateTimeFormat` would read the host's clock. */
export function createIntl({ clock }: NodeRuntime): typeof Intl {
  class Format extends RealIntl.DateTimeFormat {
    override formatToParts(date: Date | number = clock.dateNow()): Intl.DateTimeFormatPart[] {
      return super.formatToParts(date);
    }
  }
  Object.defineProperty(Format.prototype, 'format', {
    get(this: Format) {
      const format = Reflect.get(RealIntl.DateTimeFormat.prototype, 'format', this);
      return (date: Date | number = clock.dateNow()) => format(date);
    },
  });
  Object.defineProperty(Format, 'name', { value: 'DateTimeFormat' });
  const value = new Proxy(Format, { apply: (_, __, args) => new Format(...args) });
  return Object.create(Object.prototype, {
    ...writableCopy(RealIntl),
    DateTimeFormat: { value, writable: true, configurable: true },
  });
}

function writableCopy(source: object): PropertyDescriptorMap {
  const copy: PropertyDescriptorMap = {};
  for (const key of Reflect.ownKeys(source)) {
    const value: unknown = Reflect.get(source, key);
    copy[key] = { value, writable: typeof value === 'function', configurable: true };
  }
  return copy;
}
