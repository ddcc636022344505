/** What the lessons say in passing, with no example beside it, put to the Node that runs the tests. */
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';

/** The lines that a script prints. It has the built-in modules as globals, and `say` and `block`. */
function printed(source, env = {}) {
  const helpers = `const say = console.log;
    const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };`;
  const options = { encoding: 'utf8', env: { ...process.env, ...env } };
  const { stdout, stderr } = spawnSync(process.execPath, ['-e', helpers + source], options);
  expect(stderr).toBe('');
  return stdout.trimEnd().split('\n');
}

test('blocking: fs/promises rejects for a bad argument', () => {
  expect(printed('fs.promises.stat(42).catch((error) => say(error.code));')).toEqual([
    'ERR_INVALID_ARG_TYPE',
  ]);
});

test('thread-pool: connecting by name waits for a thread', () => {
  const source = `
    const server = net.createServer((socket) => socket.end()).listen(0, '127.0.0.1', () => {
      require('crypto').pbkdf2('secret', 'salt', 50_000, 32, 'sha256', () => say('hash'));
      const client = net.connect({ port: server.address().port, host: 'localhost', family: 4 });
      client.on('lookup', () => say('lookup')).on('close', () => server.close()).resume();
    });`;
  expect(printed(source, { UV_THREADPOOL_SIZE: '1' })).toEqual(['hash', 'lookup']);
});

test('the-loop: an open socket that is not reading keeps nothing alive', () => {
  const source = `
    const server = net.createServer({ pauseOnConnect: true }, (socket) => {
      server.close();
      process.on('exit', () => say(socket.destroyed));
    });
    server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').unref());`;
  expect(printed(source)).toEqual(['false']);
});

test('the-loop: timers that are due run between the script and the first check', () => {
  const source = "setImmediate(say, 'immediate'); setTimeout(say, 1, 'timer'); block(5);";
  expect(printed(source)).toEqual(['timer', 'immediate']);
});

test('ticks-and-microtasks: given a name, listen() emits after the first drain', () => {
  const source = `
    for (const host of ['localhost', '127.0.0.1']) {
      const server = net.createServer().listen(0, host, () => server.close(void say(host)));
    }
    queueMicrotask(() => say('microtask'));`;
  expect(printed(source)).toEqual(['127.0.0.1', 'microtask', 'localhost']);
});

test('promises: a finally that throws costs no more jobs, and adopting a pending promise one', () => {
  const source = `
    let jobs = 0;
    (function count() { if (++jobs < 10) queueMicrotask(count); })();
    const ready = Promise.resolve();
    const pending = ready.then().then().then();
    const finished = (promise) => promise.then(() => jobs, () => jobs);
    const extra = async (plain, other) => (await other) - (await plain);
    extra(finished(ready.then()), finished(ready.finally(() => { throw 1; }))).then(say);
    extra(finished(pending), finished((async () => pending)())).then(say);`;
  expect(printed(source)).toEqual(['0', '1']);
});

test('streams: no drain follows end()', () => {
  const source = `
    const out = new stream.Writable({ highWaterMark: 1, write: (_, __, done) => setImmediate(done) });
    out.on('drain', () => say('drain')).on('finish', () => say('finish'));
    say(out.write('full'));
    out.end();`;
  expect(printed(source)).toEqual(['false', 'finish']);
});

test('cancellation: the timeout of an HTTP request closes nothing', () => {
  const source = `
    const server = http.createServer(async (_, response) => {
      await timedOut;
      response.end();
      server.close();
    });
    const timedOut = events.once(server.listen(0, '127.0.0.1'), 'listening').then(() => {
      const options = { host: '127.0.0.1', port: server.address().port, timeout: 1, agent: false };
      return events.once(http.get(options, (response) => say(response.resume().statusCode)), 'timeout');
    });`;
  expect(printed(source)).toEqual(['200']);
});

describe('shutdown', () => {
  test("an HTTP server's close() ends an idle connection", () => {
    const source = `
      const server = http.createServer({ keepAliveTimeout: 0 }, (_, response) => response.end());
      server.listen(0, '127.0.0.1', () => {
        const client = net.connect(server.address().port, '127.0.0.1');
        client.write('GET / HTTP/1.1\\r\\nHost: here\\r\\n\\r\\n');
        client.once('data', () => server.close(() => say('closed')));
      });`;
    expect(printed(source)).toEqual(['closed']);
  });

  test.skipIf(process.platform === 'win32')('a real signal waits for the poll phase', () => {
    const source = `
      process.on('SIGTERM', () => say('signal'));
      process.kill(process.pid, 'SIGTERM');
      setImmediate(say, 'check');
      setTimeout(say, 1, 'timers');
      block(50);`;
    expect(printed(source)).toEqual(['timers', 'signal', 'check']);
  });
});
