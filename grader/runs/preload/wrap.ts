export type Method = (this: unknown, ...args: unknown[]) => unknown;
export type Around = (original: Method, self: unknown, args: unknown[]) => unknown;

/** Replaces a method, if there is one, by a function with the same name and properties. */
export function intercept(owner: unknown, name: string, around: Around): void {
  const methods = owner as Record<string, Method> | undefined;
  const original = methods?.[name];
  if (methods === undefined || typeof original !== 'function') return;
  const { wrapper } = {
    wrapper(this: unknown, ...args: unknown[]): unknown {
      return around(original, this, args);
    },
  };
  methods[name] = Object.defineProperties(wrapper, Object.getOwnPropertyDescriptors(original));
}
