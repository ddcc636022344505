import { expect, test } from 'vitest';
import { findOrders, profileFor, simulate } from '../index.ts';
import { corpusProgram, script } from '../testing/programs.ts';

const on = (platform) => ({ profile: profileFor(24, platform) });

test("on the Windows profile a file's callback runs in a pending pass after poll", () => {
  const phaseOfOutput = (platform) => {
    const program = script("require('fs').stat('.', () => console.log('done'))");
    const { trace } = simulate(program, { ...on(platform), trace: true });
    const printed = trace.findIndex(({ type }) => type === 'printed');
    return trace.slice(0, printed).findLast(({ type }) => type === 'phase').phase;
  };
  expect([phaseOfOutput('linux'), phaseOfOutput('win32')]).toEqual(['poll', 'pending']);
});

test('on the Windows profile a sleep may end up to 15 ms late at no cost', () => {
  const program = script(`
    setTimeout(() => setImmediate(() => console.log('immediate')), 10);
    setTimeout(() => console.log('later timer'), 20);`);
  const costs = (platform) => findOrders(program, on(platform)).orders.map(({ cost }) => cost);
  expect(costs('linux')).toEqual([0, 10]);
  expect(costs('win32')).toEqual([0, 0]);
});

test('away from Linux, loopback traffic may miss a poll', () => {
  const program = script(`
    const net = require('net');
    const server = net.createServer((socket) => {
      console.log('connection');
      socket.destroy();
      server.close();
    });
    server.listen(0, '127.0.0.1', () => {
      net.connect(server.address().port, '127.0.0.1').on('error', () => {}).resume();
      setImmediate(() => setImmediate(() => console.log('second immediate')));
    });`);
  const count = (platform) => findOrders(program, on(platform)).orders.length;
  expect([count('linux'), count('darwin')]).toEqual([1, 2]);
});

test.each(['darwin', 'win32'])('the %s profile keeps the rule for an I/O callback', (platform) => {
  expect(findOrders(corpusProgram('io-schedule-from-read.cjs'), on(platform)).tier).toBe(
    'guaranteed',
  );
});

/** Each program's usual order on Linux, and the one that libuv's source for Windows implies. */
const WINDOWS_DIFFERENCES = {
  'answer-takes-a-poll': ['answer, immediate', 'immediate, answer'],
  'close-in-close-callback': ['immediate, second closed', 'second closed, immediate'],
  'closed-server-takes-a-poll': ['closed', 'closed, one more iteration'],
  'pool-size-set-late': ['hash, stat', 'stat, hash'],
  'ports-wake-in-order': ['opened first, opened last', 'opened last, opened first'],
  'reading-socket-closes-late': ['reading socket, paused socket', 'paused socket, reading socket'],
  'several-accepts': [
    'connection, immediate, connection, immediate',
    'connection, connection, immediate, immediate',
  ],
  'waiting-data-needs-no-poll': ['data, immediate, end', 'data, end, immediate'],
  'woken-port-closes-late': ['closed, next immediate', 'next immediate, closed'],
};
const onWindows = (uv = '1.51.0') => ({ profile: profileFor(24, 'win32', uv) });
const printed = ({ lines }) => lines.join(', ');

test.each(Object.entries(WINDOWS_DIFFERENCES))('on the Windows profile: %s', (name, usual) => {
  const program = corpusProgram(`windows/${name}.cjs`);
  expect([simulate(program), simulate(program, onWindows())].map(printed)).toEqual(usual);
  expect(findOrders(program, onWindows()).complete).toBe(true);
});

test.each(['answer-takes-a-poll', 'ports-wake-in-order', 'woken-port-closes-late'])(
  'a wake-up is no traffic, so it neither lags nor overtakes: %s',
  (name) => {
    expect(findOrders(corpusProgram(`windows/${name}.cjs`), onWindows()).tier).toBe('guaranteed');
  },
);

test('on the Windows profile a pool size from the environment counts on any libuv', () => {
  const program = corpusProgram('windows/pool-size-set-late.cjs');
  const env = { UV_THREADPOOL_SIZE: '1' };
  expect(printed(simulate(program, { ...onWindows(), env }))).toBe('hash, stat');
  expect(printed(simulate(program, onWindows('1.52.0')))).toBe('hash, stat');
});

test('on the Windows profile data that was sent may still be on its way when a read begins', () => {
  const program = corpusProgram('windows/waiting-data-needs-no-poll.cjs');
  const [, late] = findOrders(program, onWindows()).orders;
  expect(late).toMatchObject({ lines: ['data', 'immediate', 'end'], cost: 0 });
  expect(late.schedule.departures).toContainEqual(
    expect.objectContaining({ kind: 'vary-kernel', before: 'socket-read' }),
  );
});

test('on the Windows profile cancelling a read may reset the peer, and a plain close does not', () => {
  const endings = (pauseOnConnect) => {
    const program = script(`
      const net = require('net');
      const server = net.createServer({ pauseOnConnect: ${pauseOnConnect} }, (socket) => {
        socket.destroy();
        server.close();
      });
      server.listen(0, '127.0.0.1', () => {
        const client = net.connect(server.address().port, '127.0.0.1').resume();
        client.on('end', () => console.log('end')).on('error', ({ code }) => console.log(code));
      });`);
    return findOrders(program, onWindows()).orders.map(printed);
  };
  expect([endings(false), endings(true)]).toEqual([['end', 'ECONNRESET'], ['end']]);
});

test('on the Windows profile a write to a broken connection is never EPIPE', () => {
  const { orders } = findOrders(corpusProgram('net-reset-and-broken-pipe.cjs'), onWindows());
  const failures = orders.flatMap(({ lines }) => lines.filter((line) => line.startsWith('write')));
  expect(new Set(failures)).toEqual(new Set(['write ECONNRESET', 'write ECONNABORTED']));
});

test('on the Windows profile a write that outgrows the buffer arrives whole, and then the end', () => {
  const program = script(`
    const net = require('net');
    const server = net.createServer((socket) => {
      socket.resume().on('end', () => console.log(socket.bytesRead));
      server.close();
    });
    server.listen(0, '127.0.0.1', () => {
      const client = net.connect(server.address().port, '127.0.0.1').resume();
      client.end(Buffer.alloc(6e6), () => console.log('finish'));
    });`);
  expect(simulate(program, onWindows())).toMatchObject({
    lines: ['finish', '6000000'],
    exitCode: 0,
  });
});

test('before libuv 1.44.2 a socket on Windows finished in the close phase', () => {
  const program = corpusProgram('switch-pendingPassesAfterPoll.cjs');
  const phaseOfFinish = (uv) => {
    const { trace } = simulate(program, { ...onWindows(uv), trace: true });
    const at = trace.findIndex((event) => event.type === 'printed' && /finish/.test(event.text));
    return trace.slice(0, at).findLast(({ type }) => type === 'phase').phase;
  };
  expect(['1.44.1', '1.44.2'].map(phaseOfFinish)).toEqual(['close', 'pending']);
});

test("kqueue reports no hang-up, so on macOS a socket's end takes a poll on any libuv", () => {
  const profile = profileFor(22, 'darwin', '1.51.0');
  const run = simulate(corpusProgram('switch-hangUpEndsReadAtOnce.cjs'), { profile });
  expect(printed(run)).toBe('data, immediate, end');
});

test('two jobs race on Windows also where their callbacks wait for the next iteration', () => {
  const program = script("for (const n of [1, 2]) require('fs').stat('.', () => console.log(n));");
  const { orders } = findOrders(program, { profile: profileFor(12, 'win32') });
  expect(orders.map(printed)).toEqual(['1, 2', '2, 1']);
});
