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
