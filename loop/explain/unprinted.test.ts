import { expect, test } from 'vitest';
import { analyse } from '../index.ts';
import { script } from '../testing/programs.ts';
import { explainAnswer } from './answer.ts';

const X = "console.log('x')";

/** What is said of a line "x" that is never printed, after the sentence that says so. */
function reason(lines, filename?, missing = 'x') {
  const analysis = JSON.parse(JSON.stringify(analyse(script(lines.join('\n'), filename))));
  const [{ lines: printed }] = analysis.orders;
  return explainAnswer(analysis, printed, [...printed, missing]).text.replace(/^[^.]+\. ?/, '');
}

test.each([
  [
    'the setTimeout callback of line 1 is cleared on line 3 before it runs',
    [`const t = setTimeout(() => ${X}, 9);`, 't.refresh();', 'clearTimeout(t);'],
  ],
  [
    'the setTimeout callback of line 2 is cleared on line 2 before it runs',
    [`function named() { ${X}; }`, 'setTimeout(() => {}); clearTimeout(setTimeout(named));'],
  ],
  [
    'the then callback of line 1 waits for a promise that is still pending when the loop runs out of work',
    [`new Promise(() => {}).then(() => ${X});`, 'setTimeout(() => {}, 500).unref();'],
  ],
  [
    'the promise is fulfilled, so the catch on line 1 passes over that handler',
    [`Promise.resolve().catch(() => ${X});`],
  ],
  [
    "the setTimeout callback of line 2 is unref'd, so the process ends without waiting for it",
    [`const later = () => setImmediate(() => ${X});`, 'setTimeout(later, 5000).unref();'],
  ],
  [
    'the setImmediate callback of line 1 is still waiting when process.exit() on line 2 ends the process',
    [`setImmediate(() => ${X});`, 'process.exit();'],
  ],
  [
    'the setImmediate callback of line 1 is still waiting when an uncaught exception from line 2 ends the process',
    [`setImmediate(() => ${X});`, 'const fail = () => { throw new Error(); };', 'fail();'],
  ],
  [
    'the setImmediate callback of line 1 is still waiting when an unhandled rejection from line 2 ends the process',
    [`setImmediate(() => ${X});`, 'Promise.reject(new Error());'],
  ],
  [
    'the setImmediate callback of line 1 is queued when the process is already exiting, and never runs',
    [`process.on('exit', () => setImmediate(() => ${X}));`],
  ],
  ['line 1 returns first', [`function f(n) { if (n) return; ${X}; }`, 'f(1);']],
  ['line 1 throws first', [`class A { static f() { null.a; ${X}; } }`, 'try { A.f(); } catch {}']],
  [
    'process.exit() on line 1 ends the process first',
    [`setImmediate(() => { process.exit(); ${X}; });`],
  ],
  [
    'the code is still paused at line 1 when the loop runs out of work',
    [`async function f() { await null; await new Promise(() => {}); ${X}; }`, 'f();'],
  ],
  ['the if on line 1 never takes that branch', [`if (process.argv[5]) ${X};`]],
  ['the function that begins on line 1 is never called', [`function f() { ${X}; }`]],
  [
    'the program never gets there',
    [`(() => { for (const n of [1]) { if (n) continue; ${X}; } })();`],
  ],
  [
    'no exception reaches the catch on line 1. Line 1 throws in a callback, on a call stack of its own that has no try on it',
    [`try { setImmediate(() => { throw 1; }); } catch { ${X}; }`],
  ],
  [
    'no exception reaches the catch on line 1',
    [`try { setImmediate(() => {}); } catch { ${X}; }`, 'setImmediate(() => { throw 1; });'],
  ],
])('a line is not printed because %s', (why, lines) => {
  expect(reason(lines)).toBe(`Line 1 would print it, but ${why}.`);
});

test('a module stops at its own await or throw, and types move no line', () => {
  expect(reason(['await new Promise(() => {});', X], 'main.mjs')).toContain('paused at line 1');
  expect(reason(['await null;', 'throw 1;', X], 'main.mjs')).toContain('line 2 throws first');
  expect(reason(['type T = 1;', 'const n: T = 1;', `if (!n) ${X};`], 'main.ts')).toBe(
    'Line 3 would print it, but the if on line 3 never takes that branch.',
  );
});

test('a call that ran is tied to a line by its fixed text', () => {
  const lines = ['for (const n of [1, 2])', "console.log('got ' + n, n > 1 ? 'last' : 'first');"];
  expect(reason(lines, undefined, 'got 3 last')).toBe(
    'Line 2 prints only "got 1 first" and "got 2 last".',
  );
  expect(reason(lines, undefined, 'got 3')).toBe('');
});

test.each([
  ['no call looks like it', ["clearTimeout(setTimeout(() => console.log('y')));"]],
  ['the call could print anything', ['clearTimeout(setTimeout((x) => console.log(x)));']],
  ['two calls could print it', [`clearTimeout(setTimeout(() => ${X}));`, `if (!this) ${X};`]],
])('nothing is blamed if %s', (_, lines) => {
  expect(reason(lines)).toBe('');
});
