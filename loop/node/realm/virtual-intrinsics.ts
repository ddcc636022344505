/** `Date`, `Math` and `Atomics` for a program. The real ones may be frozen, so they are not patched. */
import type { Runtime } from '../runtime.ts';

const RealDate = Date;
const RealMath = Math;
const RealAtomics = Atomics;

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

/** With no other thread to end it, `Atomics.wait` is a way to block for a time. */
export function createAtomics(runtime: Runtime): Atomics {
  function wait(array: Int32Array, index: number, value: number, timeout?: number): string {
    runtime.language.countBlockingCall();
    const outcome = RealAtomics.wait(array, index, value, 0);
    if (outcome !== 'timed-out') return outcome;
    const ms = Number(timeout);
    if (!(ms < Infinity)) runtime.unmodelled('Atomics.wait with no timeout');
    runtime.clock.spend(RealMath.max(0, ms));
    return outcome;
  }
  return Object.create(Object.prototype, {
    ...writableCopy(RealAtomics),
    wait: { value: wait, writable: true, configurable: true },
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
