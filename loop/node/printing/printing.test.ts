import { describe, expect, test } from 'vitest';
import { profileFor, simulate } from '../../index.ts';
import { script } from '../../testing/programs.ts';

const run = (source) => simulate(script(source));

const OPAQUE = [
  ["require('fs').statSync('.')", 'a whole Stats'],
  ["new (require('stream').Readable)()", 'a whole Readable'],
  ["new (class Sink extends require('stream').Writable {})()", 'a whole Writable'],
  ["require('fs').createReadStream(__filename)", 'a whole ReadStream'],
  ["new (require('net').Socket)()", 'a whole Socket'],
  ["require('crypto').createHash('md5')", 'a whole Hash'],
  ["new (require('async_hooks').AsyncLocalStorage)()", 'a whole AsyncLocalStorage'],
  ['new MessageChannel().port1', 'a whole MessagePort'],
  ['setTimeout(() => {})', 'a whole Timeout'],
  ["require('path')", 'the whole of path'],
  ["require('fs').constants", 'the whole of fs.constants'],
  ['process', 'the whole of process'],
  ['module', 'the whole of module'],
  ['globalThis', 'the global object'],
];

const WAYS = [
  ['console.log({ list: [value] })', 'printing'],
  ["console.log('%o', value)", 'printing'],
  ['console.dir(new Map([[1, value]]))', 'printing'],
  ["require('util').inspect(Promise.resolve(value))", 'printing'],
  ["throw Object.assign(new Error('no'), { value })", 'printing'],
  ['console.table([value])', 'listing'],
  ['Object.entries(value)', 'listing'],
  ['for (const key in value);', 'listing'],
  ['JSON.stringify([{ value }])', 'JSON.stringify of'],
  ["console.log('%j', value)", 'JSON.stringify of'],
];

describe.each(OPAQUE)('%s', (value, name) => {
  test.each(WAYS)('is refused by name in %s', (way, doing) => {
    const { stop, stdout } = run(`const value = ${value};\n${way}`);
    expect([stop?.api, stdout]).toEqual([`${doing} ${name}`, '']);
  });
});

test.each([
  ["({ ...require('fs').statSync('.') })", 'copying a whole Stats'],
  ['console.log({ setTimeout })', "printing one of Node's own functions (setTimeout)"],
  ['String(setTimeout)', "the source of one of Node's own functions (setTimeout)"],
  ["console.log('%o', new Error())", 'printing the hidden properties of an Error'],
  ['console.log(new URLSearchParams().keys())', 'printing a URLSearchParams iterator'],
  ['console.table(new Set([1]).values())', 'printing a Map or Set iterator'],
  ['console.table([{ error: new Error() }])', 'printing an error in a table'],
])('%s is refused as %s', (source, api) => {
  expect(run(source).stop?.api).toBe(api);
});

test.each([
  [12, 'console.log(new Map())', 'a whole Map'],
  [12, 'console.log([() => {}])', 'an anonymous function'],
  [12, 'const a = {}; a.a = a; console.log(a)', 'a circular object'],
  [10, 'console.log(class Job {})', 'a class'],
])('on Node %i, which prints it otherwise, %s is refused', (major, source, name) => {
  const { stop } = simulate(script(source), { profile: profileFor(major) });
  expect(stop?.api).toBe(`printing ${name} on Node ${major}`);
});

test('a refusal deep inside a printed value still has its line', () => {
  const { stop } = run(
    'const timer = setTimeout(() => {});\n\nconsole.dir([[[[timer]]]], { depth: 9 });',
  );
  expect(stop?.line).toBe(3);
});

test("a stream with the program's own hook or toJSON is shown by that", () => {
  const { lines } = run(`
    class Feed extends require('stream').Readable {
      [require('util').inspect.custom]() { return 'a feed'; }
      toJSON() { return 'feed'; }
    }
    console.log([new Feed()], JSON.stringify([new Feed()]));`);
  expect(lines).toEqual(['[ a feed ] ["feed"]']);
});

test('looking for an opaque object runs no getter and no trap', () => {
  const { lines } = run(`
    let calls = 0;
    const watched = new Proxy({ a: 1 }, { ownKeys: (target) => (calls++, Reflect.ownKeys(target)) });
    JSON.stringify({ watched, get b() { return calls++; } });
    Object.keys(watched);
    console.log(calls);`);
  expect(lines).toEqual(['3']);
});

test('the warning of too many listeners names a stream, and the process', () => {
  const { stderr } = run(`
    for (const emitter of [new (require('stream').PassThrough)(), process])
      for (let i = 0; i < 11; i++) emitter.on('x', () => {});`);
  expect(stderr.match(/added to \S+/g)).toEqual(['added to [PassThrough].', 'added to [process].']);
});
