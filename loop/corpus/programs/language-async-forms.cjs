const log = console.log
hoisted('a', 'b').then(log)
async function hoisted(first, second = 2) { log(arguments.length, this === globalThis); await null; return first }
log(hoisted, hoisted.length, hoisted.constructor.name, 'prototype' in hoisted, String(hoisted))
try { new hoisted() } catch (error) { log(error.message) }
const named = async function self(n) { return n ? self(n - 1) : self === named }
named(2).then(log)
class Base { greet(x) { return 'hello ' + x } static make() { return 'made' } }
class Derived extends Base {
  #secret = 1
  field = async () => this.#secret
  constructor() { const early = async () => new.target.name; early().then(log); super() }
  async greet(x) { await 0; return super.greet(x) + await this.#hidden() }
  async #hidden() { return this.#secret }
  static async *#numbers() { yield 1; yield Promise.resolve(2) }
  static async make() { for await (const n of this.#numbers()) log('n', n); return super.make() }
  later() { return (async () => { await 0; return (async x => super.greet(arguments[0] + x))('!') })() }
}
const derived = new Derived()
derived.greet('you').then(log); derived.field().then(log); derived.later('late').then(log); Derived.make().then(log)
const key = 'computed'
const object = { async method() {}, async *[Symbol.asyncIterator]() { yield* [1, 2] }, [key]: async () => {}, arrow: async x => x }
log(Object.values(object), object[Symbol.asyncIterator], object[Symbol.asyncIterator]())
;(async ({ missing }) => {})().catch((error) => log(error.name))
switch (1) { case 1: inCase().then(log); break; default: async function inCase() { return 'case' } }
;(async () => {
  outer: for await (const a of object) { for await (const b of object) { log(a, b); continue outer } }
  log('done')
  await
    log('operand')
  try { for await (const x of 5); } catch (error) { log(error.message) }
  try { (await {}).nothing() } catch (error) { log(error.message) }
})()
log(Promise.resolve({ a: 1 }), new Promise(() => {}), [[[Promise.resolve(1)]]])
eval('(async () => { await 0; log("direct", key) })()')
new Function('log', 'return async () => { await 0; log("Function") }')(log)()
hoisted.constructor('await 0; console.log("AsyncFunction")')()
;(0, eval)('Promise.resolve().then(async () => console.log("indirect"))')
log(String((x) => x + 1), String(Base))
