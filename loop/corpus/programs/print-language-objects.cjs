const loop = {};
loop.promise = Promise.resolve(loop);
const refused = Promise.reject(3);
refused.catch(() => {});
const traps = { get: () => console.log('trap'), ownKeys: () => console.log('trap') };
const { proxy, revoke } = Proxy.revocable({}, {});
revoke();

for (const value of [
  new Map([[{ a: 1 }, new Set([1])]]),
  [new WeakMap(), new WeakSet(), new WeakRef(loop)],
  [new Proxy({ a: 1 }, traps), proxy],
  [new Uint8Array(2), new BigInt64Array(1), new SharedArrayBuffer(1), Buffer.from('hi')],
  [new Number(1), new String('ab'), Object(1n), Object(Symbol('s')), new Date(0), /a/g],
  [function* steps() {}, async function* pages() {}, async () => {}, { *inner() {} }],
  [(function* () {})(), (async function* () {})(), [1].values(), 'a'.matchAll(/a/g)],
  (function () { return arguments; })(1, 2),
  [new Promise(() => {}), refused, Promise.resolve({ a: { b: 1 } }), loop],
  [Promise, Promise.resolve, Math.max, console.log, `${Promise}`, `${Math.max}`],
]) {
  console.log(value);
}
console.log('%o', new Proxy([1], {}));
new Promise((resolve, reject) => console.log({ resolve, reject }));
