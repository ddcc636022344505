import { expect, test } from 'vitest';
import { findOrders, profileFor, simulate } from '../../../index.ts';
import { script } from '../../../testing/programs.ts';

const withServer = (onConnection, client) =>
  script(`
    const net = require('net');
    const server = net.createServer((socket) => { ${onConnection}; server.close(); });
    server.listen(0, '127.0.0.1', () => {
      const client = net.connect(server.address().port, '127.0.0.1');
      ${client}
    });`);

/** Each printed line, after the phase that it ran in and the queue of the task that printed it. */
function printedWhere(program, platform) {
  const { trace } = simulate(program, { trace: true, profile: profileFor(24, platform) });
  let phase = '';
  return trace.flatMap((event) => {
    if (event.type === 'phase') phase = event.phase;
    if (event.type !== 'printed') return [];
    const { queue } = trace.find(({ type, task }) => type === 'queued' && task === event.cause);
    return [`${event.text.trim()}: ${phase} phase, ${queue} queue`];
  });
}

const logging = (...events) =>
  events.map((event) => `client.on('${event}', () => console.log('${event}'));`).join('');

test('a socket connects in poll, finishes in pending and closes in the close phase', () => {
  const program = withServer(
    'socket.resume()',
    `${logging('connect', 'finish', 'close')} client.end()`,
  );
  expect(printedWhere(program, 'linux')).toEqual([
    'connect: poll phase, poll queue',
    'finish: pending phase, tick queue',
    'close: close phase, close queue',
  ]);
});

test('on the Windows profile a write that had to wait calls back in a pending pass', () => {
  const write = "client.write(Buffer.alloc(4e6), () => { console.log('written'); client.end(); })";
  const program = withServer('socket.resume()', write);
  expect(printedWhere(program, 'linux')).toEqual(['written: poll phase, poll queue']);
  expect(printedWhere(program, 'win32')).toEqual(['written: pending phase, pending queue']);
});

test('when a run ends, every callback that the trace announced has run or been cancelled', () => {
  const program = withServer("socket.end('bye')", 'client.resume()');
  const { trace } = simulate(program, { trace: true });
  const tasks = (...types) =>
    trace.filter(({ type }) => types.includes(type)).map(({ task }) => task);
  expect(new Set(tasks('started', 'cancelled'))).toEqual(new Set(tasks('queued')));
});

test('the search tries both orders of two sockets that one poll reports', () => {
  const program = withServer("console.log('connection'); socket.end()", logging('connect'));
  expect(findOrders(program).orders.map(({ lines }) => lines)).toEqual([
    ['connection', 'connect'],
    ['connect', 'connection'],
  ]);
});

test.each(['net', 'http'])('an idle %s server is still listening, with no time passed', (name) => {
  const result = simulate(script(`require('${name}').createServer().listen(3000)`));
  expect(result).toMatchObject({ stop: { kind: 'still-listening' }, elapsed: 0 });
});

test('an HTTP server that has answered is still listening once the connection has timed out', () => {
  const result = simulate(
    script(`
      const http = require('http');
      http.createServer((request, response) => response.end()).listen(3000);
      http.get('http://localhost:3000', (response) => console.log(response.resume().statusCode));`),
  );
  expect(result).toMatchObject({ lines: ['200'], stop: { kind: 'still-listening' } });
});

test.each([
  ["require('net').connect(80, '192.0.2.1')", 'the network beyond loopback (192.0.2.1)'],
  ["require('http').get('http://example.test')", "looking up the name 'example.test'"],
  ["require('net').createServer().listen('/tmp/socket')", 'Unix sockets and named pipes'],
  ["require('dns').resolve4('localhost', () => {})", 'dns.resolve4'],
  ["console.log(require('http').createServer())", 'printing a whole Server'],
  ["require('async_hooks').createHook({})", 'async_hooks.createHook'],
  ["require('perf_hooks').monitorEventLoopDelay()", 'perf_hooks.monitorEventLoopDelay'],
])('%s is refused by name, even inside a try', (source, api) => {
  const result = simulate(script(`try { ${source} } catch { console.log('caught') }`));
  expect(result).toMatchObject({ lines: [], stop: { kind: 'unmodelled', api } });
});

test.each([
  ['AbortController', 'new AbortController()'],
  ['http', "require('http')"],
  ['timers/promises', "require('timers/promises')"],
])('%s is refused on Node 12', (name, source) => {
  const { stop } = simulate(script(source), { profile: profileFor(12) });
  expect(stop).toMatchObject({ kind: 'unmodelled', api: `${name} on Node 12` });
});
