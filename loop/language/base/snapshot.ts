interface Picture {
  readonly target: object;
  readonly prototype: unknown;
  readonly extensible: boolean;
  readonly keys: readonly PropertyKey[];
  readonly descriptors: readonly (PropertyDescriptor | undefined)[];
}

/** Remembers how some objects look, to tell later whether a program has changed them. */
export class Snapshot {
  private readonly pictures: Picture[] = [];

  add(...targets: object[]): void {
    targets.forEach((target) => {
      const keys = Reflect.ownKeys(target);
      const descriptors = keys.map((key) => Object.getOwnPropertyDescriptor(target, key));
      const [prototype, extensible] = [Object.getPrototypeOf(target), Object.isExtensible(target)];
      this.pictures.push({ target, prototype, extensible, keys, descriptors });
    });
  }

  retake(): void {
    this.add(...this.pictures.splice(0).map(({ target }) => target));
  }

  get isIntact(): boolean {
    return this.pictures.every(
      ({ target, prototype, extensible, keys, descriptors }) =>
        Object.isExtensible(target) === extensible &&
        Object.getPrototypeOf(target) === prototype &&
        Reflect.ownKeys(target).length === keys.length &&
        keys.every((key, index) =>
          same(Object.getOwnPropertyDescriptor(target, key), descriptors[index]),
        ),
    );
  }
}

function same(now: PropertyDescriptor | undefined, then: PropertyDescriptor | undefined): boolean {
  return (
    now?.value === then?.value &&
    now?.get === then?.get &&
    now?.writable === then?.writable &&
    now?.enumerable === then?.enumerable &&
    now?.configurable === then?.configurable
  );
}
