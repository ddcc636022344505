/**
 * The engine and the program share one realm, so that the errors and arrays that we hand over are
 * the program's own kind. For as long as a session lasts, the global object is dressed as Node's.
 * It is all synchronous, so the host never sees that.
 */

import { KEPT_GLOBALS } from '../base/global-names.ts';
import type { NodeRuntime } from '../base/runtime.ts';
import { runGlobals } from './globals.ts';
import { createDate, createJson, createMath } from './virtual-intrinsics.ts';

const HostPromise = Promise;
const UNREAD = Symbol('unread');

export class Realm {
  private runtime: NodeRuntime | undefined;
  private values: unknown[] = [];
  private readonly dressed = new Map<PropertyKey, PropertyDescriptor>();
  private readonly originals: [owner: object, key: string, PropertyDescriptor][] = [];
  private readonly keys: ReadonlySet<PropertyKey>;

  constructor() {
    const suppliers = runGlobals();
    for (const [slot, [name, supply]] of Object.entries(suppliers).entries()) {
      this.dressed.set(name, this.accessor(name, slot, supply));
    }
    this.values = Array(this.dressed.size).fill(UNREAD);
    const shared = {
      Promise: HostPromise,
      Date: createDate(() => this.current.clock.dateNow()),
      Math: createMath(() => this.current.chance.random('Math.random()')),
      JSON: createJson((ms) => this.runtime?.clock.workAgain(ms)),
    };
    for (const [name, value] of Object.entries(shared)) {
      this.dressed.set(name, { value, writable: true, configurable: true });
    }
    this.removeHostGlobals();
    this.dress();
    this.keys = new Set(Reflect.ownKeys(globalThis));
  }

  /** Gives the globals to a run, and afterwards leaves nothing of it for the next. */
  lendTo(runtime: NodeRuntime, run: () => void): void {
    this.runtime = runtime;
    // Read for nearly every job, so it is worth a plain property in place of an accessor.
    this.setPromise(runtime.language.globals.Promise);
    try {
      run();
    } finally {
      this.runtime = undefined;
      this.values.fill(UNREAD);
      this.removeProgramGlobals();
      this.setPromise(HostPromise);
    }
  }

  restore(): void {
    for (const name of this.dressed.keys()) Reflect.deleteProperty(globalThis, name);
    for (const [owner, key, descriptor] of this.originals) {
      Reflect.defineProperty(owner, key, descriptor);
    }
  }

  private get current(): NodeRuntime {
    if (this.runtime === undefined) throw new Error('No run has been given this realm.');
    return this.runtime;
  }

  private setPromise(value: unknown): void {
    Reflect.defineProperty(globalThis, 'Promise', { value, writable: true, configurable: true });
  }

  private accessor(
    name: string,
    slot: number,
    supply: (runtime: NodeRuntime) => unknown,
  ): PropertyDescriptor {
    return {
      configurable: true,
      get: () => {
        const { values } = this;
        if (values[slot] !== UNREAD) return values[slot];
        if (this.runtime === undefined) return this.hostValue(name);
        values[slot] = supply(this.runtime);
        return values[slot];
      },
      set: (value: unknown) => {
        this.values[slot] = value;
      },
    };
  }

  /** Between runs, as the next one is being built, the engine sees the host's own globals. */
  private hostValue(name: string): unknown {
    return this.originals.find(([, key]) => key === name)?.[2].value;
  }

  /** A worker keeps most of its globals, `self` and `fetch` among them, on its prototypes. */
  private removeHostGlobals(): void {
    let owner: object | null = globalThis;
    for (; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
      for (const key of Object.getOwnPropertyNames(owner)) {
        if (KEPT_GLOBALS.has(key) && !this.dressed.has(key)) continue;
        const descriptor = Object.getOwnPropertyDescriptor(owner, key);
        if (descriptor) this.originals.push([owner, key, descriptor]);
      }
    }
    // Only now: describing one of Node's lazy globals loads code that needs the others.
    for (const [holder, key] of this.originals) Reflect.deleteProperty(holder, key);
  }

  private dress(): void {
    for (const [name, descriptor] of this.dressed) {
      Reflect.defineProperty(globalThis, name, descriptor);
    }
  }

  private removeProgramGlobals(): void {
    const keys = Reflect.ownKeys(globalThis);
    const added = keys.filter((key) => !this.keys.has(key));
    for (const key of added) Reflect.deleteProperty(globalThis, key);
    if (keys.length - added.length < this.keys.size) this.dress();
  }
}
