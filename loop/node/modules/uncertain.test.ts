import { describe, expect, test } from 'vitest';
import { findOrders, profileFor, simulate } from '../../index.ts';
import { script } from '../../testing/programs.ts';

const search = (source, major = 24) => findOrders(script(source), { profile: profileFor(major) });

function expectIncomplete(result, cause, line) {
  expect(result.complete).toBe(false);
  expect(result.incompleteReason).toMatch(cause);
  expect(result.incompleteReason).toContain(`line ${line}`);
}

describe('a large write to a socket', () => {
  const sending = (kibibytes, report) => `const net = require('net');
    const server = net.createServer((socket) => {
      socket.end(Buffer.alloc(${kibibytes} * 1024));
      server.close();
    }).listen(0, '127.0.0.1', () => {
      const sizes = [];
      net.connect(server.address().port, '127.0.0.1')
        .on('data', (chunk) => sizes.push(chunk.length))
        .on('end', () => console.log(${report}));
    });`;

  test('makes the search incomplete if its chunks show', () => {
    expectIncomplete(search(sending(300, 'sizes.length')), /over 128 KiB/, 3);
  });

  test('leaves it complete if only their sum shows, or the write is small', () => {
    expect(search(sending(300, 'sizes.reduce((a, b) => a + b)')).tier).toBe('guaranteed');
    expect(search(sending(30, 'sizes')).tier).toBe('guaranteed');
  });
});

describe('fs.realpath', () => {
  const spin = `let turns = 0;
    const spin = () => (++turns < 4 ? setImmediate(spin) : console.log('spun'));
    spin();`;
  const call = (name) => `require('fs').${name}(__filename, () => console.log('resolved'));`;

  test('makes the search incomplete when something waits beside it', () => {
    expectIncomplete(search(`${call('realpath')}\n${spin}`), /depth of the program's folder/, 1);
  });

  test('leaves it complete when alone, or in its native form of one trip', () => {
    expect(search(call('realpath')).tier).toBe('guaranteed');
    expect(search(`${call('realpath.native')}\n${spin}`).complete).toBe(true);
  });
});

describe('a failed assertion whose exact text is not known', () => {
  const failing = (report) => `const assert = require('assert');
    try { assert(true); assert(false); } catch (error) { console.log(${report}); }`;

  test('makes the search incomplete only if the text shows', () => {
    expectIncomplete(search(failing('error.message')), /failed assertion/, 2);
    expect(search(failing('error.code')).tier).toBe('guaranteed');
  });
});

describe.each([10, 12])('on Node %i', (major) => {
  test('a socket makes the search incomplete', () => {
    const source =
      "\nconst server = require('net').createServer().listen(0, () => server.close());";
    expectIncomplete(search(source, major), /sockets on Node/, 2);
  });

  test("a crash does so if the error's words are the engine's, and not the program's", () => {
    expectIncomplete(search('\nundefined.length;', major), /words this error/, 2);
    expect(search("throw new TypeError('my own');", major).tier).toBe('guaranteed');
  });
});

test.each([
  [
    '(async function own() { own = 1; })();',
    "assigning to an async function expression's own name",
  ],
  ["(async function own() { eval('own = 1'); })();", 'eval in a named async function expression'],
  ['Reflect.construct(Promise, [], Object);', 'Reflect.construct(Promise) with a new target'],
  [
    'Object.defineProperty(Array.prototype, 0, { set() { throw 1; }, configurable: true });',
    'replacing Array.prototype[0]',
  ],
])('%s is refused by name', (source, api) => {
  expect(simulate(script(source)).stop).toMatchObject({ kind: 'unmodelled', api });
});
