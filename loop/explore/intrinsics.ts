import { KEPT_GLOBALS } from '../node/realm/global-names.ts';

/**
 * Replays share one realm, so a program that changes a built-in object would leak from each replay
 * into the next. Returns a test that names the first such change.
 */
export function watchIntrinsics(): () => string | undefined {
  const before = snapshot();
  return () => {
    const after = snapshot();
    const changed = (name: string): boolean =>
      before.has(name) !== after.has(name) || !Object.is(before.get(name), after.get(name));
    return [...after.keys(), ...before.keys()].find(changed);
  };
}

/** The host's lent helpers are not the language's, and some load on first use. */
const WATCHED = [...KEPT_GLOBALS, 'Date', 'Math'].filter(
  (name) => /^[A-Z]/.test(name) && !/^(URL|Text)/.test(name),
);

function snapshot(): Map<string, unknown> {
  const values = new Map<string, unknown>();
  const add = (path: string, owner: unknown): void => {
    if (Object(owner) !== owner) return;
    for (const key of Reflect.ownKeys(owner as object)) {
      const descriptor = Reflect.getOwnPropertyDescriptor(owner as object, key);
      values.set(`${path}.${String(key)}`, descriptor?.get ?? descriptor?.value);
    }
  };
  for (const name of WATCHED) {
    const value: { prototype?: unknown } | undefined = Reflect.get(globalThis, name);
    values.set(name, value);
    add(name, value);
    add(`${name}.prototype`, value?.prototype);
  }
  return values;
}
