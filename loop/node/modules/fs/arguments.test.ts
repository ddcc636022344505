import { expect, test } from 'vitest';
import { simulate } from '../../../index.ts';
import { script } from '../../../testing/programs.ts';

const outcomeOf = (call) =>
  simulate(
    script(`const fs = require('fs/promises');
      fs.open('file', 'w+').then((handle) => ${call}).then(() => 'fine', String).then(console.log);`),
  );

// The texts are Node 24's.
test.each([
  ["fs.writeFile('a', '', { flush: 1 })", '"options.flush" property must be of type boolean'],
  ["fs.rmdir('a', { maxRetries: -1 })", 'It must be >= 0 && <= 4294967295. Received -1'],
  ["fs.rm('a', { retryDelay: '1' })", '"options.retryDelay" property must be of type number'],
  ["fs.access('a', 99)", /: mode is out of range: >= 0 && <= 7$/],
  ["fs.access('a', NaN)", /: mode is out of range$/],
  ["fs.open('a', 1.5)", '"flags" is out of range. It must be an integer. Received 1.5'],
  ["fs.readFile(new URL('file://host/a'))", 'ERR_INVALID_FILE_URL_HOST'],
  ["fs.readFile(new URL('file:///a%2Fb'))", 'ERR_INVALID_FILE_URL_PATH'],
  ["fs.mkdir('a', true)", 'fine'],
  ["fs.writeFile('a', 'x', 'buffer')", '[ERR_UNKNOWN_ENCODING]: Unknown encoding: buffer'],
  ["fs.stat('file', 'utf9')", 'fine'],
  ['handle.write(Buffer.alloc(2), 3)', '"offset" is out of range. It must be <= 2. Received 3'],
  ["handle.writev('a')", '"buffers" argument must be an ArrayBufferView[].'],
])('%s ends as in Node', (call, text) => {
  expect(outcomeOf(call).lines[0]).toMatch(text);
});

test.each([
  ["handle.read('a')", 'not a buffer'],
  ['handle.read(Buffer.alloc(2), 0, 1, -5)', 'a position that is not valid'],
  ["fs.readFile('a'.repeat(300))", 'too long'],
  ["fs.stat('file', null)", 'null for its options'],
  ["fs.mkdir('a', 0o700).then(() => fs.stat('a')).then(({ mode }) => mode)", 'fs.Stats.mode'],
])('%s is refused by name', (call, name) => {
  expect(outcomeOf(call).stop.message).toContain(name);
});
