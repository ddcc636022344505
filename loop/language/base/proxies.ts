/** Node prints a proxy's target and runs no trap. Only the engine can see a target, so we note each. */

export type ProxyParts = [target: object, handler: object] | [null, null];

const parts = new WeakMap<object, ProxyParts>();
const NativeProxy = Proxy;

/** Both parts are null once the proxy has been revoked. */
export const partsOfProxy = (value: object): ProxyParts | undefined => parts.get(value);

function revocable(target: object, handler: object): object {
  const { proxy, revoke } = NativeProxy.revocable(target, handler);
  parts.set(proxy, [target, handler]);
  const apply = (): void => {
    parts.set(proxy, [null, null]);
    revoke();
  };
  return { proxy, revoke: new NativeProxy(revoke, { apply }) };
}

/** The global `Proxy`, for as long as a run lasts. */
export const NotedProxy: ProxyConstructor = new NativeProxy(NativeProxy, {
  construct(_, [target, handler]) {
    const proxy = new NativeProxy(target, handler);
    parts.set(proxy, [target, handler]);
    return proxy;
  },
  get: (_, key) => (key === 'revocable' ? revocable : Reflect.get(NativeProxy, key)),
});
