/** Changes to the realm's shared objects, each undone when the run ends. */
export class Patches {
  private readonly undoings: [object, PropertyKey, PropertyDescriptor | undefined][] = [];

  /** Does nothing to a frozen object. `undefined` removes the property. */
  set(target: object, key: PropertyKey, value: unknown): void {
    const original = Object.getOwnPropertyDescriptor(target, key);
    if (original === undefined && value === undefined) return;
    const attributes = original ? {} : { writable: true, configurable: true };
    const changed =
      value === undefined
        ? Reflect.deleteProperty(target, key)
        : Reflect.defineProperty(target, key, { value, ...attributes });
    if (changed) this.undoings.push([target, key, original]);
  }

  undo(): void {
    for (const [target, key, original] of this.undoings.splice(0).reverse()) {
      if (original === undefined) Reflect.deleteProperty(target, key);
      else Reflect.defineProperty(target, key, original);
    }
  }
}
