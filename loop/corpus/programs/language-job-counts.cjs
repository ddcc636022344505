// Prints how many microtask turns each construct takes. Node 10 must be able to parse this file.
const cases = [];
const measure = (name, start) => cases.push([name, start]);
const done = () => Promise.resolve(1);
const failed = () => Promise.reject(1);
const thenable = () => ({ then(resolve) { resolve(1); } });
class Sub extends Promise {}
const values = { plain: () => 1, promise: done, rejected: failed, thenable, subclass: () => Sub.resolve(1) };
const bare = (methods) => ({ [Symbol.asyncIterator]: () => ({ next: () => ({ value: 1, done: false }), ...methods }) });
const started = (generator, how, value) => { generator.next().catch(() => {}); return generator[how](value); };

for (const [kind, value] of Object.entries(values)) {
  measure(`resolve ${kind}`, () => new Promise((resolve) => resolve(value())));
  measure(`then returns ${kind}`, () => done().then(value));
  measure(`finally returns ${kind}`, () => done().finally(value));
  measure(`finally after rejection returns ${kind}`, () => failed().finally(value));
  measure(`all ${kind}`, () => Promise.all([1, value()]));
  measure(`race ${kind}`, () => Promise.race([value()]));
  measure(`subclass all ${kind}`, () => Sub.all([value()]));
  measure(`async return ${kind}`, async () => value());
  measure(`await ${kind}`, async () => { await value(); });
  measure(`yield ${kind}`, () => (async function* () { yield value(); })().next());
  measure(`generator await ${kind}`, () => (async function* () { await value(); })().next());
  measure(`generator return ${kind}`, () => (async function* () { return value(); })().next());
  measure(`return() before start ${kind}`, () => (async function* () {})().return(value()));
  measure(`return() at yield ${kind}`, () => started((async function* () { yield 1; })(), 'return', value()));
  measure(`return() at end ${kind}`, () => started((async function* () {})(), 'return', value()));
  measure(`return() through finally ${kind}`, () => started((async function* () { try { yield 1; } finally { await 0; } })(), 'return', value()));
  measure(`yield* array ${kind}`, () => (async function* () { yield* [value()]; })().next());
  measure(`yield* generator ${kind}`, () => (async function* () { yield* (async function* () { yield value(); })(); })().next());
  measure(`yield* bare ${kind}`, () => (async function* () { yield* bare({ next: () => ({ value: kind === 'rejected' ? 1 : value(), done: false }) }); })().next());
  measure(`return() in yield* generator ${kind}`, () => started((async function* () { yield* (async function* () { yield 1; })(); })(), 'return', value()));
  measure(`return() in yield* array ${kind}`, () => started((async function* () { yield* [1]; })(), 'return', value()));
  measure(`return() in yield* bare ${kind}`, () => started((async function* () { yield* bare(); })(), 'return', value()));
  measure(`for await array ${kind}`, async () => { for await (const _ of [value()]); });
  measure(`for await sync generator ${kind}`, async () => { for await (const _ of (function* () { try { yield value(); } finally { notes.push('closed'); } })()) break; });
  measure(`for await generator ${kind}`, async () => { for await (const _ of (async function* () { yield value(); })()); });
}
measure('empty all', () => Promise.all([]));
measure('empty generator', () => (async function* () {})().next());
measure('bare return', () => (async function* () { return; })().next());
measure('throw() before start', () => (async function* () {})().throw(1));
measure('throw() at yield', () => started((async function* () { yield 1; })(), 'throw', 1));
measure('throw() in yield* array', () => started((async function* () { yield* [1]; })(), 'throw', 1));
measure('throw() in yield* bare', () => started((async function* () { yield* bare({ return: () => ({}) }); })(), 'throw', 1));
measure('second next()', () => started((async function* () { yield 1; yield 2; })(), 'next'));
measure('break from array', async () => { for await (const _ of [1]) break; });
measure('break from generator', async () => { for await (const _ of (async function* () { yield 1; })()) break; });
measure('break from bare', async () => { for await (const _ of bare()) break; });
measure('throw in for await', async () => { for await (const _ of (async function* () { yield 1; })()) throw 1; });
measure('return in for await', () => (async function* () { for await (const _ of [1]) return 1; })().next());
if (Promise.allSettled) measure('allSettled', () => Promise.allSettled([1, failed()]));
if (Promise.any) measure('any', () => Promise.any([failed(), 1]));
if (Promise.any) measure('any of none', () => Promise.any([failed()]));
if (Promise.withResolvers) measure('withResolvers', () => { const { promise, resolve } = Promise.withResolvers(); resolve(done()); return promise; });
if (Promise.try) measure('try', () => Promise.try(done));
if (Array.fromAsync) {
  measure('fromAsync array', () => Array.fromAsync([1, done()]));
  measure('fromAsync mapped', () => Array.fromAsync([1], done));
  measure('fromAsync array-like', () => Array.fromAsync({ length: 1, 0: 1 }));
  measure('fromAsync generator', () => Array.fromAsync((async function* () { yield 1; })()));
  measure('fromAsync failing map', () => Array.fromAsync((async function* () { yield 1; })(), failed));
}
const prototype = Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}).prototype);
console.log('disposable', String(Reflect.ownKeys(prototype).length > 1));

let notes;
(function next() {
  if (cases.length === 0) return;
  const [name, start] = cases.shift();
  let turns = 0;
  let settled = false;
  notes = [];
  const count = () => { turns++; if (settled) next(); else done().then(count); };
  done().then(count);
  const report = (outcome) => (value) => {
    settled = true;
    console.log([`${name}:`, turns, outcome, value instanceof Error ? value.name : JSON.stringify(value), ...notes].join(' '));
  };
  start().then(report('fulfilled'), report('rejected'));
})();
