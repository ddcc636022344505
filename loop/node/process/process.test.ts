import { expect, test } from 'vitest';
import { simulate } from '../../index.ts';
import { script } from '../../testing/programs.ts';

const run = (source, options) => simulate(script(source), options);

test("a crash ends with status 1, and stderr points to the learner's line", () => {
  const { exitCode, stderr } = run("setTimeout(() => {\n  throw new TypeError('oops');\n});");
  expect(exitCode).toBe(1);
  expect(stderr).toContain("program.cjs:2\n  throw new TypeError('oops');");
  expect(stderr).toMatch(/TypeError: oops\n {4}at .*program\.cjs:2/);
  expect(stderr).not.toContain('loop/');
});

test.each(['window', 'document', 'requestAnimationFrame', 'MutationObserver'])(
  "%s gets Node's error and a note that it is browser-only",
  (name) => {
    const { stderr, notes, exitCode } = run(`${name}.x`);
    expect(exitCode).toBe(1);
    expect(stderr).toContain(`ReferenceError: ${name} is not defined`);
    expect(notes).toEqual([expect.stringContaining(`\`${name}\` is browser-only`)]);
  },
);

test('a warning goes to stderr', () => {
  expect(run('setTimeout(() => {}, 2 ** 31)').stderr).toContain(
    'TimeoutOverflowWarning: 2147483648 does not fit into a 32-bit signed integer.',
  );
});

test('Math.random follows the seed, and the clock is virtual', () => {
  const source =
    'setTimeout(() => console.log(Math.random(), new Date().toISOString()), 86_400_000)';
  expect(run(source).lines).toEqual(run(source).lines);
  expect(run(source, { seed: 1 }).lines).not.toEqual(run(source).lines);
  expect(run(source).stdout).toContain('2026-01-02T00:00:00.000Z');
});

test.each(['Date.now()', 'performance.now()', 'Number(process.hrtime.bigint()) / 1e6'])(
  'a busy-wait on %s advances the clock',
  (now) => {
    expect(run(`const end = ${now} + 30; while (${now} < end);`).elapsed).toBe(30);
  },
);

test('the program can set UV_THREADPOOL_SIZE until the pool is first used', () => {
  const hashes =
    "for (let n = 4; n--; ) require('crypto').pbkdf2('a', 'b', 1e5, 8, 'sha256', () => {});";
  const setSize = 'process.env.UV_THREADPOOL_SIZE = 2;';
  const { elapsed } = run(hashes);
  expect(run(setSize + hashes).elapsed).toBe(2 * elapsed);
  expect(run(hashes + setSize).elapsed).toBe(elapsed);
});

test('files beside the program can be required and imported', () => {
  const files = { 'a.cjs': 'exports.a = 1', 'b.mjs': 'await 0; export const b = 2', 'c.json': '3' };
  const source = `
    import { createRequire } from 'node:module';
    import { a } from './a.cjs';
    import { b } from './b.mjs';
    console.log(a, b, createRequire(import.meta.url)('./c'));`;
  expect(simulate(script(source, 'main.mjs'), { files }).lines).toEqual(['1 2 3']);
});

test("a run leaves the host's globals as they were", () => {
  const before = [Promise, setTimeout, process, console, Date, Math];
  run('leaked = 1; setTimeout = null; delete globalThis.console;');
  expect([Promise, setTimeout, process, console, Date, Math]).toEqual(before);
  expect('leaked' in globalThis).toBe(false);
});
