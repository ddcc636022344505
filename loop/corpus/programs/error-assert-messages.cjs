const ruler = (jobs) => {
  let chain = Promise.resolve();
  for (let i = 1; i <= jobs; i++) chain = chain.then(() => console.log('job', i));
};
const assert = require('assert');
const checks = [
  () => {
    assert(1 > 2);
  },
  () => assert.strictEqual(1, 2, 'own message'),
  () => assert.ok(0, 'own message'),
  () => assert.equal(1, 2),
  () => assert.strictEqual(1, 2),
  () => assert.strictEqual('a', 'b'),
  () => assert.notStrictEqual(1, 1),
  () => assert.deepEqual({ a: 1 }, { a: '1' }),
  () => assert.throws(() => {}),
  () => assert.throws(() => { throw new TypeError('x'); }, { name: 'TypeError', message: /x/ }),
  () => assert.throws(() => { throw new TypeError('x'); }, RangeError),
  () => assert.match('abc', /x/),
  () => assert.ifError(new Error('x')),
  () => assert.fail(),
];
for (const check of checks) {
  try { check(); console.log('passed'); } catch (e) { console.log(e.name, e.code, JSON.stringify(e.message)); }
}
assert.rejects(Promise.reject(new Error('x')), /x/).then(() => console.log('rejected'));
assert.rejects(async () => {}).catch((e) => console.log(e.message));
assert.doesNotReject(Promise.resolve()).then(() => console.log('fulfilled'));
ruler(4);
