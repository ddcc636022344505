import { isObject } from '../../language/index.ts';
import { KEPT_GLOBALS } from './global-names.ts';

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;
const { is } = Object;

/** The host's lent helpers are not the language's, and some load on first use. */
const NAMES = [...KEPT_GLOBALS].filter((name) => /^[A-Z]/.test(name) && !/^(URL|Text)/.test(name));
/** The session's own copies, which the loop does not rely on a program leaving alone. */
const VIRTUAL_NAMES = ['Date', 'Math'];

interface Watched {
  readonly path: string;
  readonly owner: object;
  readonly properties: readonly { key: PropertyKey; descriptor: PropertyDescriptor }[];
  readonly keys: ReadonlySet<PropertyKey>;
  readonly isShared: boolean;
  readonly wasExtensible: boolean;
}

function languageGlobals(): Record<string, unknown> {
  return Object.fromEntries(
    [...NAMES, ...VIRTUAL_NAMES].map((name) => [name, Reflect.get(globalThis, name)]),
  );
}

/**
 * Built-in objects, and their prototypes, as they were before a run. The loop shares them with
 * the program, so the checks use no method that the program could have replaced.
 */
export class Intrinsics {
  private readonly watched: Watched[] = [];

  constructor(globals = languageGlobals()) {
    for (const [name, value] of Object.entries(globals)) {
      this.watch(name, value);
      if (isObject(value)) this.watch(`${name}.prototype`, value.prototype);
    }
  }

  /** Puts back each method that was replaced, and names one: the loop may have called it. */
  restoreMethods(): string | undefined {
    let name: string | undefined;
    this.eachChange(({ path, owner, isShared }, key, before) => {
      if (!isShared || typeof before.value !== 'function') return;
      defineProperty(owner, key, before);
      name ??= `${path}.${String(key)}`;
    });
    // An inherited element shows through the loop's own arrays.
    for (let i = 0, watched = this.watched[0]; watched; watched = this.watched[++i]) {
      const { path, owner, keys } = watched;
      const first = ownKeys(owner)[0];
      if (typeof first !== 'string' || keys.has(first) || !(Number(first) >= 0)) continue;
      name ??= `${path}[${first}]`;
      if (deleteProperty(owner, first)) i--;
    }
    return name;
  }

  /** Names anything added or altered. It would leak from each replay into the next. */
  change(): string | undefined {
    let name: string | undefined;
    this.eachChange(({ path }, key) => {
      name ??= `${path}.${String(key)}`;
    });
    for (const { path, owner, keys, wasExtensible } of this.watched) {
      const added = ownKeys(owner).find((key) => !keys.has(key));
      if (added !== undefined) name ??= `${path}.${String(added)}`;
      if (isExtensible(owner) !== wasExtensible) name ??= path;
    }
    return name;
  }

  private watch(path: string, owner: unknown): void {
    if (!isObject(owner)) return;
    const properties = ownKeys(owner).map((key) => ({
      key,
      descriptor: getOwnPropertyDescriptor(owner, key) ?? {},
    }));
    this.watched.push({
      path,
      owner,
      properties,
      keys: new Set(ownKeys(owner)),
      isShared: !VIRTUAL_NAMES.includes(path),
      wasExtensible: isExtensible(owner),
    });
  }

  private eachChange(
    found: (watched: Watched, key: PropertyKey, before: PropertyDescriptor) => void,
  ): void {
    for (let i = 0, watched = this.watched[0]; watched; watched = this.watched[++i]) {
      const { owner, properties } = watched;
      for (let j = 0, property = properties[0]; property; property = properties[++j]) {
        const { key, descriptor } = property;
        const now = getOwnPropertyDescriptor(owner, key);
        if (!now || now.get !== descriptor.get || !is(now.value, descriptor.value)) {
          found(watched, key, descriptor);
        }
      }
    }
  }
}
