const assert = require('assert');
const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);
const thrower = (value) => () => { throw value; };
const pairs = [
  [1, 2], [0, -0], ['a', 'b'], ['abcde', 'abcdf'], ['a long string', 'a long strong'], ['a long string', 'a long'],
  [1234567, 1234568], ['x'.repeat(50), 'y'.repeat(50)], ['one\ntwo\nthree', 'one\n2\nthree'], [undefined, null],
  [1, '1'], [{}, 1], [{}, []], [[], []], [null, { a: 1 }], [{ a: 1 }, { a: 1 }], [{ a: 1 }, { a: 2 }],
  [{ a: 1 }, { a: 1, b: 2 }], [{ a: 1, b: 2 }, { a: 1 }], [{ b: 1, c: 2 }, { a: 1, c: 2 }],
  [['a', 'b', 'c'], ['a', 'c', 'b']], [['timeout', 'immediate'], ['immediate', 'timeout']], [[], [1]],
  [[1, 2, 3], [3, 2, 1]], [range(4), range(4, 1)], [range(3), range(12)],
  ...[2, 3, 4, 5, 6, 7, 9].flatMap((common) => [
    [[...range(common), 'a'], [...range(common), 'b']],
    [['a', ...range(common)], ['b', ...range(common)]],
    [['a', ...range(common), 'c'], ['b', ...range(common), 'd']],
  ]),
  [{ list: [1, { deep: true }], z: 1 }, { list: [1, { deep: false }, 3], z: 1 }],
  [new Map([[1, 2]]), new Map([[1, 3]])], [new Set([1, 2]), new Set([2, 3])],
  [new Error('a'), new Error('b')], [new Error('a'), new TypeError('a')], [function f() {}, function g() {}],
  [new Date(0), new Date(1)], [/abcdefg/, /abcdefh/], [Buffer.from('ab'), Buffer.from('ac')],
];
const checks = [
  ...pairs.flatMap(([a, b]) => [() => assert.strictEqual(a, b), () => assert.deepStrictEqual(a, b)]),
  () => assert.deepStrictEqual([1], [2], 'own message'),
  () => assert.strictEqual({}, {}, 'own message'),
  () => assert.strictEqual([1], [1], 'own message'),
  () => assert.equal(1, 2, 'own message'),
  () => assert.deepEqual([1], [2]),
  () => assert.notDeepEqual([1], [1]),
  () => assert.notDeepEqual([1], ['1']),
  () => assert.notDeepStrictEqual({ a: 1 }, { a: 1 }),
  () => assert.notStrictEqual('a long one', 'a long one'),
  () => assert.notEqual(1, '1'),
  () => assert.equal(1),
  () => assert.ok(),
  () => {
    assert.ok(range(2).includes(Math.max(3, 4)) && ')');
  },
  () => {
    assert.strict(pairs.length === 0);
  },
  () => assert.match(1, /a/),
  () => assert.match('a', 'a'),
  () => assert.doesNotMatch('a', /a/),
  () => assert.throws(thrower(new TypeError('x')), { name: 'RangeError', message: /x/ }),
  () => assert.throws(thrower(new Error('x')), { code: 'E' }),
  () => assert.throws(thrower(new Error('x')), new Error('y')),
  () => assert.throws(thrower(new Error('x')), { code: 'E' }, 'own message'),
  () => assert.throws(thrower(new Error('x')), 'x'),
  () => assert.throws(thrower(new Error('x')), () => 1),
  () => assert.throws(thrower(1), { code: 'E' }),
  () => assert.throws(thrower(1), TypeError),
  () => assert.doesNotThrow(thrower(new Error('x'))),
  () => assert.ifError(0),
  () => assert.ifError(new TypeError()),
  () => assert.fail('own message'),
];
for (const check of checks) {
  try { check(); console.log('passed'); } catch (e) { console.log(e.code, e.generatedMessage, JSON.stringify(e.message)); }
}
try { assert.deepStrictEqual({ a: [1] }, { a: [2] }); } catch (e) { console.error(e); }
assert.deepStrictEqual({ a: [1] }, { a: [2] });
