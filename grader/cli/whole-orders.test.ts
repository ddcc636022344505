import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findOrders } from '../../library/index.ts';
import { profileFor } from '../../loop/core/profile/profile.ts';
import { runCli, scratchFolder } from './testing/run-cli.ts';

const HARD_PROGRAMS = new URL('./fixtures/hard-programs/', import.meta.url);

function cwd() {
  const folder = scratchFolder({
    'three-timers.cjs': `setTimeout(() => console.log(4), 4);
console.log('a');
setTimeout(() => console.log(3), 3);
console.log('b');
setTimeout(() => console.log(2), 2);`,
    'coin.cjs': `console.log('toss');
console.log(Math.random() < 0.5);`,
  });
  cpSync(HARD_PROGRAMS, folder, { recursive: true });
  return folder;
}
const run = (...args) => runCli(args, { cwd: cwd() });
const check = (name, input) => runCli(['check', name, '-', '--json'], { cwd: cwd(), input });
const linesIn = (orders) => orders.map(({ lines }) => lines.join());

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

  test.each([
    ['crashes-half-the-time.cjs', 'starting', 'in its exit status'],
    ['race-on-stderr.cjs', '(nothing)', 'on stderr'],
  ])('makes %s no exercise', async (name, answer, where) => {
    const { status, stderr } = await check(name, answer);
    expect(status).toBe(2);
    expect(stderr).toContain(`races ${where} and not on stdout`);
  });

  test('is observed with its stderr and its exit status', async () => {
    const { orders } = (await run('observe', 'crashes-half-the-time.cjs', '--json')).json();
    for (const { lines, stderr, exitCode } of orders) {
      expect(lines).toEqual(['starting']);
      expect(stderr).toEqual(exitCode === 0 ? [] : [expect.stringMatching(/^TypeError/)]);
    }
  });

  test('tells behaviours apart in compare', async () => {
    const { stdout } = await run('compare', 'crashes-half-the-time.cjs');
    expect(stdout).toMatch(/\(a race of (at least )?2 orders\):[^R]*exit status 1/);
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

test.each([
  ['crypto-decides.cjs', /random.*line 1/],
  ['prints-its-port.cjs', /port.*line 1/],
  ['timer-looks-early.cjs', /line [23]/],
  ['exit-cuts-a-pipe.cjs', /pipe.*line 3/],
  ['native-work-takes-time.cjs', /line [34]/],
])('the search of %s is incomplete, with its cause and line', async (name, cause) => {
  const { tier, complete, incompleteReason } = (await run('orders', name, '--json')).json();
  expect(complete).toBe(false);
  expect(tier).not.toBe('guaranteed');
  expect(incompleteReason).toMatch(cause);
});

test.each([
  ['job-joins-the-batch.cjs', 'first stat,second stat,immediate'],
  ['logs-an-instance.cjs', 'Job { id: 1 }'],
])('the orders of %s include what Node prints', async (name, printed) => {
  const { complete, orders } = (await run('orders', name, '--json')).json();
  expect(complete).toBe(true);
  expect(linesIn(orders)).toContain(printed);
});

test("a hang-up follows libuv's version, not Node's", () => {
  const filename = 'hang-up-by-libuv-version.cjs';
  const source = readFileSync(new URL(filename, HARD_PROGRAMS), 'utf8');
  const on = (uv) =>
    linesIn(findOrders({ source, filename }, { profile: profileFor(22, 'linux', uv) }).orders);
  expect(on('1.51.0')).toEqual(['data,end,immediate']);
  expect(on('1.52.1')).toEqual(['data,immediate,end']);
});

test('a bad argument to fs.promises has one order, and no other earns half', async () => {
  const [{ lines }] = (await run('observe', 'bad-arg.cjs', '--runs', '1', '--json')).json().orders;
  const major = process.versions.node.split('.')[0];
  const { tier, orders } = (await run('orders', 'bad-arg.cjs', '--node', major, '--json')).json();
  expect([tier, linesIn(orders)]).toEqual(['guaranteed', [lines.join()]]);
  expect((await check('bad-arg.cjs', 'rejected\n1\n2\n3\n4')).json().verdict).toBe('wrong');
});

test("a task's files reach the search and the real runs", async () => {
  const folder = cwd();
  const program = 'schedule-with-files/program.cjs';
  const json = async (...args) => (await runCli([...args, '--json'], { cwd: folder })).json();
  expect(linesIn((await json('orders', program)).orders)).toEqual(['started', 'no config']);
  expect((await json('record', 'schedule-with-files')).problems).toEqual([]);
  const { recordings } = JSON.parse(readFileSync(`${folder}/${program}.evidence.json`, 'utf8'));
  expect(linesIn(recordings.flatMap(({ orders }) => orders))).toContain('started');
});

test('a worker against a far timer is marked whatever the load', async () => {
  const folder = cwd();
  // No machine is too slow for the first order, and a test may not need it to be quick.
  writeFileSync(
    `${folder}/worker.cjs`,
    readFileSync(`${folder}/worker-vs-timer.cjs`, 'utf8').replace('150)', '9e4).unref()'),
  );
  const checked = await runCli(['check', 'worker.cjs', '-', '--json'], {
    cwd: folder,
    input: 'quick',
  });
  expect(checked.json()).toMatchObject({ verdict: 'correct' });
});

describe('TypeScript', () => {
  test('is judged by a real Node that agrees, and says if it got stripped text', async () => {
    const refused = await run('observe', 'enum.ts');
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('enum') });
    const { orders, stripped } = (await run('observe', 'unused-import.ts', '--json')).json();
    expect(linesIn(orders)).toEqual(['promise,tick']);
    expect(stripped).toBe(process.features.typescript ? undefined : true);
  });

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
