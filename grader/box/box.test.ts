/** Each script here has all of Node at hand, as code would that had broken out of the loop. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../cli/testing/run-cli.ts';
import { runInBox } from './box.ts';
import { findWalls } from './marker.ts';
import { describeProtections, protectionsOf, requireProtections } from './protections.ts';

const NODE_ALONE = { bubblewrap: false, prlimit: false };
const found = await findWalls();

function run(walls, source, timeoutMs = 120_000) {
  const script = join(scratchFolder({ 'script.cjs': source }), 'script.cjs');
  return runInBox(walls, { script, input: '', timeoutMs });
}

/** Prints `done` if the expression works, and else the error's code. */
function attempt(walls, expression) {
  return run(
    walls,
    `(async () => ${expression})().then(() => 'done', (error) => error.code).then(console.log);`,
  ).then((result) => result.output.trim());
}

async function loopbackServer() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `new Promise((resolve, reject) => require('node:net')
    .connect(${server.address().port}, '127.0.0.1', resolve).on('error', reject))`;
}

describe.each([
  ['with Node alone', NODE_ALONE],
  ['with the walls found here', found],
])('%s', (_, walls) => {
  test('a script gets its input and returns its output', async () => {
    const folder = scratchFolder({ 'echo.cjs': 'process.stdin.pipe(process.stdout)' });
    const request = { script: join(folder, 'echo.cjs'), input: 'héllo', timeoutMs: 120_000 };
    expect(await runInBox(walls, request)).toEqual({ output: 'héllo' });
  });

  test('it cannot read a solution, even one beside it or behind a link', async () => {
    const folder = scratchFolder({
      'solution.js': 'the solution',
      'script.cjs': `for (const name of ['solution.js', 'link', '.']) {
        try { require('node:fs').openSync(__dirname + '/' + name); console.log('opened'); }
        catch (error) { console.log(error.code); }
      }`,
    });
    if (process.platform !== 'win32') symlinkSync('solution.js', join(folder, 'link'));
    const request = { script: join(folder, 'script.cjs'), input: '', timeoutMs: 120_000 };
    expect(await runInBox(walls, request)).toEqual({ output: 'ERR_ACCESS_DENIED\n'.repeat(3) });
  });

  test('it cannot write a file, by fs or by SQLite', async () => {
    const path = join(scratchFolder(), 'written');
    const literal = JSON.stringify(path);
    expect(await attempt(walls, `require('node:fs').writeFileSync(${literal}, 'x')`)).toBe(
      'ERR_ACCESS_DENIED',
    );
    const sqlite = `new (require('node:sqlite').DatabaseSync)(${literal}).exec('create table t (a)')`;
    expect(await attempt(walls, sqlite)).not.toBe('done');
    expect(existsSync(path)).toBe(false);
  });

  test("it sees none of the grader's environment", async () => {
    vi.stubEnv('EXAM_SEED', 'kept-from-students');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { output } = await run(walls, 'console.log(JSON.stringify(process.env))');
    expect(JSON.parse(output)).not.toHaveProperty('EXAM_SEED');
  });

  test.each([
    "require('node:child_process').spawnSync(process.execPath, ['-e', '0'])",
    "new (require('node:worker_threads').Worker)('0', { eval: true })",
  ])('it can start nothing that could outlive it: %s', async (expression) => {
    expect(await attempt(walls, expression)).toBe('ERR_ACCESS_DENIED');
  });

  test('it is ended at the deadline, though it ignores SIGTERM', async () => {
    const result = await run(walls, "process.on('SIGTERM', () => {}); for (;;);", 500);
    expect(result).toMatchObject({ ended: 'time' });
  });

  test('it is ended when it prints too much', async () => {
    const flood = "(function more() { process.stdout.write('x'.repeat(1e6), more); })()";
    expect(await run(walls, flood)).toMatchObject({ ended: 'output' });
  });

  test('it is ended when its heap outgrows the cap', async () => {
    const hoard = 'const kept = []; while (kept.length < 100) kept.push(Array(1e6).fill(0.5));';
    expect(await run(walls, hoard)).toMatchObject({ ended: 'memory' });
  });
});

test.runIf(found.prlimit)('under prlimit, buffers count against the memory cap', async () => {
  const allocate = (bytes) => attempt(found, `new ArrayBuffer(${bytes})`);
  expect(await allocate(1e6)).toBe('done');
  expect(await allocate(1.5e9)).not.toBe('done');
});

describe.runIf(found.bubblewrap)('under bubblewrap', () => {
  test('a loopback server that the test can reach is out of reach', async () => {
    const connect = await loopbackServer();
    const control = spawn(process.execPath, ['-e', `${connect}.then(() => process.exit(7))`]);
    expect(await once(control, 'exit')).toEqual([7, null]);
    expect(await attempt(found, connect)).toMatch(/ECONNREFUSED|ERR_ACCESS_DENIED/);
  });

  test('another process cannot be signalled', async () => {
    const other = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
    onTestFinished(() => void other.kill());
    expect(await attempt(found, `process.kill(${other.pid}, 0)`)).toMatch(/ESRCH|DENIED/);
  });
});

test('partial protections are named, and need the flag', () => {
  const partial = protectionsOf(NODE_ALONE);
  expect(describeProtections(partial)).toMatch(/network +PARTIAL +.*needs bubblewrap/);
  expect(() => requireProtections(partial, false)).toThrow(
    /partial: memory, network, signals.*--allow-partial-box/,
  );
  expect(() => requireProtections(partial, true)).not.toThrow();
  const full = protectionsOf({ bubblewrap: true, prlimit: true });
  expect(() => requireProtections(full, false)).not.toThrow();
});
