/** `Date` and `Math` as a program sees them. The real ones may be frozen, so they are not patched. */

const RealDate = Date;
const RealMath = Math;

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

function writableCopy(source: object): PropertyDescriptorMap {
  const copy: PropertyDescriptorMap = {};
  for (const key of Reflect.ownKeys(source)) {
    const value: unknown = Reflect.get(source, key);
    copy[key] = { value, writable: typeof value === 'function', configurable: true };
  }
  return copy;
}
