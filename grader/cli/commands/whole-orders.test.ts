import { describe, expect, test } from 'vitest';
import { runCli, scratchFolder } from '../testing/run-cli.ts';

const cwd = () =>
  scratchFolder({
    'crashes-half-the-time.cjs': `let config;
console.log('starting');
setImmediate(() => { config = { port: 80 }; });
setTimeout(() => config.port, 0);`,
    'flaky-assert.cjs': `const fs = require('node:fs');
const assert = require('node:assert');
const file = fs.createWriteStream('app.log');
file.on('open', () => {
  file.end('started\\n');
  setImmediate(() => assert.equal(fs.readFileSync('app.log', 'utf8'), 'started\\n'));
});`,
    'race-on-stderr.cjs': `setTimeout(() => console.error('timeout'), 0);
setImmediate(() => console.error('immediate'));`,
    'enum.ts': `enum Phase { Timers, Poll }
console.log(Phase.Poll);`,
    'unused-import.ts': `import { readFile } from 'node:fs';
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));`,
    'three-timers.cjs': `setTimeout(() => console.log(4), 4);
console.log('a');
setTimeout(() => console.log(3), 3);
console.log('b');
setTimeout(() => console.log(2), 2);`,
    'coin.cjs': `console.log('toss');
console.log(Math.random() < 0.5);`,
  });
const run = (...args) => runCli(args, { cwd: cwd() });

describe('a race outside stdout', () => {
  test.each([
    ['crashes-half-the-time.cjs', [0, 1]],
    ['flaky-assert.cjs', [0, 1]],
    ['race-on-stderr.cjs', [0, 0]],
  ])('makes %s a race of two orders with one stdout', async (name, exitCodes) => {
    const { tier, complete, orders } = (await run('orders', name, '--json')).json();
    expect({ tier, complete }).toEqual({ tier: 'race', complete: true });
    expect(orders.map(({ exitCode }) => exitCode).sort()).toEqual(exitCodes);
    expect(orders[0].lines).toEqual(orders[1].lines);
    expect(orders[0].stderr).not.toEqual(orders[1].stderr);
    expect((await run('simulate', name, '--json')).json().races).toBe(true);
  });

  test('is listed with its stderr and its exit status', async () => {
    const { stdout } = await run('orders', 'crashes-half-the-time.cjs');
    expect(stdout).toContain('the process exits with status 1 if the main thread stalls');
    expect(stdout).toContain('  | starting\n  exit status 0\n');
    expect(stdout).toMatch(
      / {2}stdout \| starting\n {2}stderr \| TypeError.*\n {2}exit status 1\n/,
    );
  });

  test('tells behaviours apart in compare', async () => {
    const { stdout } = await run('compare', 'crashes-half-the-time.cjs');
    expect(stdout).toMatch(/\(a race of 2 orders\):[^R]*exit status 1/);
    expect(stdout).toContain('Run as an ES module on Node 12, 20:\n  | starting\n  exit status 0');
  });
});

describe('one run', () => {
  test("of a race says so on stderr, and leaves stdout and the status the program's", async () => {
    const { stdout, stderr, status } = await run('simulate', 'three-timers.cjs', '--node', '22');
    expect({ stdout, status }).toEqual({ stdout: 'a\nb\n2\n3\n4\n', status: 0 });
    expect(stderr).toContain('This program races');
    expect(stderr).toContain('looplab orders three-timers.cjs --node 22');
  });

  test('that depends on chance says so, with the line', async () => {
    const result = await run('simulate', 'coin.cjs', '--json');
    expect(result.json().races).toBeNull();
    expect(result.stderr).toContain('can depend on Math.random() (line 2)');
  });
});

test('an incomplete search settles nothing, in orders or in compare', async () => {
  expect((await run('orders', 'coin.cjs')).stdout).toMatch(/^Not settled: .*at least 1 order/);
  expect((await run('compare', 'coin.cjs')).stdout).toContain('could not rule one out');
});

describe('TypeScript', () => {
  test.each(['simulate', 'orders'])('with an enum is a syntax error to %s', async (command) => {
    expect(await run(command, 'enum.ts')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('SyntaxError on line 1: TypeScript enum is not supported'),
    });
  });

  test('with an unused import is a module', async () => {
    const result = await run('simulate', 'unused-import.ts', '--json');
    expect(result.json()).toEqual({ lines: ['promise', 'tick'], exitCode: 0, races: false });
    expect(result.stderr).toBe('');
  });

  test.each(['simulate', 'orders'])('on Node 20 earns a note from %s', async (command) => {
    const { stderr } = await run(command, 'unused-import.ts', '--node', '20');
    expect(stderr).toContain('Node 20 cannot run TypeScript');
  });
});
