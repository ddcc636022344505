const fs = require('node:fs'), fsp = fs.promises, tp = require('node:timers/promises'), events = require('node:events');
const dns = require('node:dns').promises, stream = require('node:stream'), sp = require('node:stream/promises');
const consumers = require('node:stream/consumers'), assert = require('node:assert'), util = require('node:util');
const zlib = require('node:zlib'), crypto = require('node:crypto');
const signal = AbortSignal.abort(), readable = () => stream.Readable.from(['a']);
const PATH_CALLS = `access appendFile copyFile lstat mkdir mkdtemp open readFile readdir realpath rename rm rmdir
  stat truncate unlink writeFile`.split(/\s+/);
let open, closed;

// How many promise jobs pass before each call's result is heard of.
const calls = [
  ...PATH_CALLS.flatMap((name) => {
    const second = /^(copyFile|rename|appendFile|writeFile)$/.test(name) ? 'b' : undefined;
    return [42.5, 'a\0'].map((path) => [`${name} ${typeof path}`, () => fsp[name](path, second)]);
  }),
  () => fsp.readFile('a', 42),
  () => fsp.readFile('a', 'klingon'),
  () => fsp.readFile('a', { flag: 'z' }),
  () => fsp.readFile('a', { signal }),
  () => fsp.readFile('a', { signal: 1 }),
  () => fsp.readFile(42.5, { signal }),
  () => fsp.readFile(),
  () => fsp.writeFile('a', 42),
  () => fsp.writeFile('a'),
  () => fsp.writeFile(42.5, 42),
  () => fsp.writeFile('a', 'a', 42),
  () => fsp.writeFile('a', 'a', { flag: 'z' }),
  () => fsp.writeFile('a', 'a', { signal }),
  () => fsp.appendFile('a', 42),
  () => fsp.appendFile('a', 'a', 42),
  () => fsp.appendFile('a', 'a', { flag: 'z' }),
  () => fsp.appendFile('a', 'a', { signal }),
  () => fsp.open('a', 'z'),
  () => fsp.open('a', 'r', 'z'),
  () => fsp.access('a', 'z'),
  () => fsp.copyFile('a', 42),
  () => fsp.copyFile('a', 'b', 'z'),
  () => fsp.rename('a', 42),
  () => fsp.readdir('.', 42),
  () => fsp.mkdir('a', { recursive: 1 }),
  () => fsp.rm('a', 42),
  () => fsp.rm('a', { force: 1 }),
  () => fsp.rmdir('a', 42),
  () => fsp.realpath('a', 42),
  () => fsp.mkdtemp('a', 42),
  () => open.read(42, 0, 1),
  () => open.read(Buffer.alloc(1), 0, 2),
  () => open.read(Buffer.alloc(1), 0, 0),
  () => open.write(42),
  () => open.write(Buffer.alloc(0)),
  () => open.writev(42),
  () => open.writev([]),
  () => open.truncate('z'),
  () => open.readFile(42),
  () => open.readFile({ signal }),
  () => open.writeFile(42),
  () => open.writeFile(''),
  () => open.writeFile('a', { signal }),
  () => open.appendFile(42),
  () => fsp.readFile(open, 42),
  () => fsp.readFile(open, { signal }),
  () => fsp.writeFile(open, 42),
  () => fsp.appendFile(open, 42),
  () => closed.read(),
  () => closed.stat(),
  () => closed.readFile(),
  () => closed.close(),
  () => tp.setTimeout('z'),
  () => tp.setTimeout(1, 1, 42),
  () => tp.setTimeout(1, 1, { signal: 1 }),
  () => tp.setTimeout(1, 1, { ref: 1 }),
  () => tp.setTimeout(1, 1, { signal }),
  () => tp.setImmediate(1, 42),
  () => tp.setImmediate(1, { signal }),
  () => tp.setInterval(1, 1, 42).next(),
  () => tp.setInterval(1, 1, { signal }).next(),
  () => tp.scheduler.wait(1, 42),
  () => events.once(42, 'a'),
  () => events.once(new events(), 'a', { signal: 1 }),
  () => events.once(new events(), 'a', { signal }),
  () => events.on(42, 'a').next(),
  () => events.on(new events(), 'a', { signal }).next(),
  () => dns.lookup(42),
  () => dns.lookup('localhost', 5),
  () => dns.lookup('localhost', 'z'),
  () => dns.lookup('127.0.0.1'),
  () => sp.pipeline(),
  () => sp.pipeline(42, 42),
  () => sp.finished(42),
  () => sp.finished(readable(), 42),
  () => consumers.text(42),
  () => consumers.json(42),
  () => consumers.buffer(42),
  () => readable().forEach(42),
  () => readable().reduce(42),
  () => readable().toArray(42),
  () => readable().toArray({ signal: 1 }),
  () => readable().some(42),
  () => assert.rejects(42),
  () => assert.rejects(() => 42),
  () => assert.rejects(Promise.reject(1), 42),
  () => assert.doesNotReject(42),
  () => util.promisify(fs.readFile)(42.5),
  () => util.promisify(zlib.gzip)(42),
  () => util.promisify(crypto.randomBytes)('z'),
  () => util.promisify(setTimeout)(1, 1, 42),
];

function measure(label, call) {
  let jobs = 0;
  const report = (how) => (value) => console.log(label, how, value?.code ?? '', jobs > 30 ? 'later' : jobs);
  const count = () => ++jobs <= 30 && queueMicrotask(count);
  try {
    const result = call().then(report('fulfils'), report('rejects'));
    queueMicrotask(count);
    return result;
  } catch (error) {
    report('throws')(error);
  }
}

(async () => {
  open = await fsp.open('file', 'w+');
  closed = await fsp.open('file');
  await closed.close();
  for (const call of calls) {
    await (Array.isArray(call) ? measure(...call) : measure(String(call).slice(6), call));
    await tp.setImmediate();
  }
  await open.close();
})();
