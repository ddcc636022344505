import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkPruning, generatedCase } from '../../differential/testing/pruning.ts';
import { findOrders } from '../../index.ts';
import { script } from '../../testing/programs.ts';
import { BatchOrders } from './batch.ts';

const benchmark = (name) =>
  script(readFileSync(new URL(`../../../bench/programs/${name}`, import.meta.url), 'utf8'), name);

describe('a complete search takes few replays', () => {
  test.each([
    ['five-gzips.cjs', 120, 120],
    ['three-requests.cjs', 1, 4],
    ['request-with-timeout.cjs', 2, 120],
    ['three-overlapping-writes.mjs', 199, 3000],
  ])('%s', (name, count, most) => {
    const { complete, orders, replays } = findOrders(benchmark(name));
    expect({ complete, count: orders.length }).toEqual({ complete: true, count });
    expect(replays).toBeLessThanOrEqual(most);
  });

  test('twelve writes that one Promise.all waits for', () => {
    const source = `import fs from 'node:fs/promises';
      await Promise.all([...'abcdefghijkl'].map(async (name) => { await fs.writeFile(name, ''); }));`;
    expect(findOrders(script(source, 'main.mjs'))).toMatchObject({ complete: true, replays: 1 });
  });
});

/** Two clients connect in one poll. `first` and `second` are code for each, as `socket`. */
const twoClients = (first, second) => `
  const net = require('net'), seen = [], sockets = [];
  process.on('exit', () => console.log(seen.join()));
  process.on('uncaughtException', () => {});
  const server = net.createServer((socket) => socket.resume()).listen(0, () => {
    const open = () => (sockets[sockets.length] = net.connect(server.address().port, '127.0.0.1'));
    { const socket = open(); ${first}; socket.end(); }
    { const socket = open(); ${second}; socket.end(); }
    server.unref();
  });`;
const onConnect = (code) => `socket.on('connect', () => { ${code} })`;
const noting = onConnect("seen.push('program')");

const jobs = (body) => `
  const fs = require('fs'), { promises } = fs;
  const read = (name) => fs.existsSync(name) ? fs.readFileSync(name, 'utf8') : 'none';
  ${body}`;

describe('an order is kept that depends only on', () => {
  test.each([
    [
      "a socket's internals, kept from an earlier step",
      twoClients(
        onConnect('seen.push(globalThis.state.length)'),
        "globalThis.state = socket._writableState; socket.write('a')",
      ),
    ],
    ["another socket's state", twoClients(onConnect('seen.push(sockets[1].connecting)'), '')],
    [
      'a listener that is no code of the program',
      twoClients(noting, "socket.on('connect', seen.push.bind(seen, 'bound'))"),
    ],
    [
      "a write's callback that is none either",
      twoClients(noting, "socket.write('a', seen.push.bind(seen, 'bound'))"),
    ],
    [
      'a method that the program has replaced',
      twoClients(
        noting,
        "const { emit } = socket; socket.emit = function (name) { if (name === 'connect') seen.push('own'); return emit.apply(this, arguments); }",
      ),
    ],
    [
      "the server's count",
      twoClients(onConnect('server.getConnections((_, count) => seen.push(count))'), ''),
    ],
    [
      'a file in a folder that is being listed',
      jobs(
        "fs.mkdirSync('d'); fs.readdir('d', (_, names) => console.log(names)); fs.writeFile('d/a', '', () => {});",
      ),
    ],
    [
      'a file that moves while it is open',
      jobs(
        "fs.writeFileSync('a', ''); const fd = fs.openSync('a', 'w'); fs.renameSync('a', 'b'); fs.write(fd, 'new', () => {}); fs.readFile('b', 'utf8', (_, text) => console.log(text));",
      ),
    ],
    [
      'a parent folder that has gone by the time of a recursive mkdir',
      jobs(
        "fs.mkdirSync('d'); fs.mkdir('d/a', { recursive: true }, () => {}); fs.mkdir('d/b', (error) => console.log(error?.code)); try { fs.rmdirSync('d'); console.log('gone'); } catch {}",
      ),
    ],
    [
      "the file that gets a closed descriptor's number",
      jobs(
        "fs.writeFileSync('a', 'a'); const fd = fs.openSync('b', 'w'); fs.fstat(fd, (error, stats) => console.log(error?.code ?? stats.size)); fs.open('a', () => {}); fs.closeSync(fd);",
      ),
    ],
    [
      'a file that readFile creates',
      jobs("fs.readFile('a', { flag: 'a+' }, () => {}); console.log(read('a'));"),
    ],
    [
      "which socket's step runs the ticks that an exception has left",
      `const net = require('net'), server = net.createServer().listen(0).unref();
      net.connect(server.address().port, '127.0.0.1').unref();
      process.on('uncaughtException', () => {});
      const count = () => server.getConnections((_, count) => console.log(count));
      process.nextTick(() => process.nextTick(() => { process.nextTick(count); throw 1; }));`,
    ],
    [
      'which job of a Promise.all fails first',
      jobs(
        "Promise.all([promises.stat('x'), promises.stat('y')]).catch((error) => console.log(error.path));",
      ),
    ],
    [
      "code after a job's last await",
      jobs(
        "const stat = async (n) => { try { await promises.stat('.'); } finally { console.log(n); } }; Promise.all([stat(1), stat(2)]);",
      ),
    ],
    [
      'a look at a promise that is part of one',
      jobs(
        "const both = [promises.access('.'), promises.access('.')]; Promise.all(both); setImmediate(() => console.log(both.map((one) => require('util').inspect(one).includes('pending'))));",
      ),
    ],
  ])('%s', (_, source) => {
    const { finished, differences } = checkPruning(script(source), { maxReplays: 2000 });
    expect({ finished, differences }).toEqual({ finished: true, differences: [] });
    expect(findOrders(script(source)).orders.length).toBeGreaterThan(1);
  });
});

// The unpruned search merges runs too, so it is no judge of these.
describe('runs with the same callbacks stay apart if a thread met', () => {
  test.each([
    [
      'an aborted signal',
      "const aborter = new AbortController(); fs.readFile('a', { signal: aborter.signal }, (error) => later(error?.name)); setTimeout(() => aborter.abort(), 1);",
      ['AbortError', 'undefined'],
    ],
    [
      'a signal that was aborted only after its usual time',
      "const aborter = new AbortController(); fs.readFile('a', { signal: aborter.signal }, (error) => later(error?.name)); const wait = (turns) => turns ? setImmediate(wait, turns - 1) : aborter.abort(); wait(6);",
      ['AbortError', 'undefined'],
    ],
    [
      'a buffer that had changed',
      "fs.write(fs.openSync('a', 'w'), buffer, () => later(read('a'))); setTimeout(() => buffer.fill('c'), 1);",
      ['b', 'c'],
    ],
    [
      'a buffer that the program had looked at',
      "let seen = 'a'; fs.read(fs.openSync('a'), buffer, 0, 1, 0, () => later(seen)); setTimeout(() => { seen = String(buffer); }, 1);",
      ['a', 'b'],
    ],
  ])('%s', (_, body, outputs) => {
    const source = jobs(`fs.writeFileSync('a', 'a'); const buffer = Buffer.from('b');
      const later = (text) => setImmediate(console.log, text); ${body}`);
    const printed = findOrders(script(source)).orders.map(({ lines }) => lines.join());
    expect(printed.sort()).toEqual(outputs);
  });
});

test('a job that is late for its file costs as much as one that is late to call back', () => {
  const source = jobs(`fs.mkdir('d', () => {}); fs.existsSync('d');
    setImmediate(() => console.log(fs.existsSync('d')));
    for (const end = Date.now() + 20; Date.now() < end; );`);
  const costs = findOrders(script(source)).orders.map(({ lines, cost }) => `${lines} ${cost}`);
  expect(costs).toEqual(['true 0', 'false 20']);
});

test('generated programs have the same orders and costs, pruned or not', () => {
  const checks = Array.from({ length: 24 }, (_, index) => generatedCase(2 * index + 2)).map(
    ({ program, options }) => checkPruning(program, { ...options, maxReplays: 60 }),
  );
  expect(checks.flatMap(({ differences }) => differences)).toEqual([]);
  expect(checks.filter(({ replays }) => replays.pruned < replays.unpruned).length).toBeGreaterThan(
    3,
  );
});

describe('a batch', () => {
  const ordersOf = (follows, things) => {
    const batch = new BatchOrders(follows);
    batch.learn(things.map((thing) => new Map([[thing, 'write']])));
    const orders = [batch.first];
    for (let order = batch.next(); order; order = batch.next()) orders.push(order);
    return orders.map((order) => order.join(''));
  };

  test('swaps only the turns that touch one thing', () => {
    expect(ordersOf([-1, -1, -1], ['a', 'b', 'c'])).toEqual(['012']);
    expect(ordersOf([-1, -1, -1], ['a', 'b', 'a'])).toEqual(['012', '120']);
    expect(ordersOf([-1, -1, -1, -1], ['a', 'a', 'a', 'a'])).toHaveLength(24);
  });

  test('has one order for sixty turns that share nothing', () => {
    const turns = Array.from({ length: 60 }, (_, turn) => turn);
    expect(ordersOf(Array(60).fill(-1), turns)).toEqual([turns.join('')]);
  });

  test('keeps a descriptor behind the one that the kernel reports first', () => {
    expect(ordersOf([-1, 0, -1], ['a', 'a', 'a'])).toEqual(['012', '021', '201']);
  });
});

test.each([
  "fs.writeFile('a', bytes, done)",
  "fs.write(fs.openSync('a', 'w'), bytes, done)",
  "require('zlib').gzip(bytes, () => console.log('new'))",
])('a buffer that is reused after %s leaves the search incomplete', (call) => {
  const source = jobs(`const bytes = Buffer.from('old'), done = () => console.log(read('a'));
    ${call}; bytes.write('new');`);
  expect(findOrders(script(source))).toMatchObject({
    complete: false,
    unseen: [{ what: expect.stringContaining('buffer'), line: 5 }],
    orders: [{ lines: ['new'] }],
  });
});
