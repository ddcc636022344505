const ruler = (jobs) => {
  let chain = Promise.resolve();
  for (let i = 1; i <= jobs; i++) chain = chain.then(() => console.log('job', i));
};
const ticks = (count, i = 1) => process.nextTick(() => {
  console.log('tick', i);
  if (i < count) ticks(count, i + 1);
});
const util = require('util');
util.promisify((done) => done(null, 1, 2))().then((value) => console.log('promisified', value));
util.promisify((done) => done(new Error('no')))().catch((e) => console.log(e.message));
util.promisify(setTimeout)(1, 'timer').then(console.log);
util.callbackify(async () => 'value')((...args) => console.log(args));
util.callbackify(() => Promise.reject(null))((e) => console.log(e.code, e.message));
ruler(3); ticks(2);
console.log(util.types.isPromise(Promise.resolve()), util.types.isAsyncFunction(async () => {}), util.types.isDate(new Date()));
console.log(util.format('%s %d %j %o', 'a', '2', { b: 1 }, 3), util.inspect({ a: { b: { c: { d: 1 } } } }, false, null));
console.log(util.isDeepStrictEqual(new Map([[1, { a: [1] }]]), new Map([[1, { a: [1] }]])), util.isDeepStrictEqual([1], ['1']));
