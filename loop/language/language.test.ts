import { describe, expect, test } from 'vitest';
import { bareHost, bareRun } from '../testing/bare-run.ts';
import { awaited, forAwait, Language, transformLibrary } from './index.ts';

const linesOf = (source, options) => bareRun(source, options).lines;

describe('a halted program', () => {
  test.each([
    ['catch', 'try { halt() } catch { console.log(1) }'],
    ['finally', 'try { halt() } finally { console.log(1) }'],
    ['promise executor', 'new Promise(() => halt()); console.log(1)'],
    ['async function', '(async () => halt())(); console.log(1)'],
    ['later job', 'Promise.resolve().then(() => halt()); queueMicrotask(() => console.log(1))'],
    ['async generator', '(async function* () { halt() })().next(); console.log(1)'],
    [
      'iterator return',
      'for (x of { [Symbol.iterator]: () => ({ next: () => ({}), return() { console.log(1) } }) }) halt()',
    ],
    [
      'for await',
      '(async () => { for await (x of (async function* () { try { yield } finally { console.log(1) } })()) halt() })()',
    ],
  ])('runs nothing more: %s', (_, source) => {
    expect(bareRun(source)).toMatchObject({ lines: [], thrown: undefined, rejections: [] });
  });
});

describe('the step limit', () => {
  test.each([
    'while (true) {}',
    'for (;;);',
    'do { continue } while (1 < 2)',
    'const spin = (n) => n === 0 || (spin(n - 1), spin(n - 1)); spin(60)',
    'for (const x of { [Symbol.iterator]: () => ({ next: Object }) });',
    'for (;;) try { for (;;); } catch {}',
    'eval("for (;;);")',
    'Function("for (;;);")()',
    '(function () {}).constructor("for (;;);")()',
    '(function* () {}).constructor("for (;;);")().next()',
    'with (new Proxy({}, { has: () => true, get: (_, key) => typeof key === "string" ? { steps: 1e9 } : undefined })) for (;;);',
  ])('stops %s', (source) => {
    expect(bareRun(source, { slices: 3 }).halted).toBe('steps');
  });
});

describe("the transform's helpers", () => {
  test.each(['ᐅ', '\\u1405'])('cannot be named as %s', (name) => {
    expect(() => bareRun(name)).toThrow('looplab keeps names');
    for (const evaluator of ['eval', '(0, eval)', 'Function']) {
      expect(bareRun(`${evaluator}(${JSON.stringify(name)})`).thrown.error.name).toBe(
        'SyntaxError',
      );
    }
  });

  test.each([
    'eval',
    '({ eval }).eval',
    '[eval][0]',
    '(function (f = eval) { return f })()',
    'eval("eval")',
  ])("leaves %s as our eval, not the engine's", (expression) => {
    expect(linesOf(`console.log(${expression} === globalThis.eval)`)).toEqual(['true']);
  });

  test("does not show in a function's text, its caller or the globals", () => {
    const source = `
      console.log(String(async (x) => { while (x) await x }));
      Promise.resolve().then(function () { console.log(arguments.callee.caller) });
      (0, eval)('console.log(Object.getOwnPropertyNames(globalThis).filter((name) => name > "z~"))');`;
    expect(linesOf(source, { traced: true })).toEqual([
      'async (x) => { while (x) await x }',
      '[]',
      'null',
    ]);
  });
});

describe('native promises', () => {
  test('none comes from eval, the function constructors or Array.fromAsync', () => {
    const makers = [
      'eval("(async () => {})()")',
      '(0, eval)("(async () => {})()")',
      'Function("return (async () => {})()")()',
      '(async () => {}).constructor("")()',
      '(async function* () {}).constructor("")().next()',
      'Object.getPrototypeOf((async () => {}).constructor)("return (async () => {})()")()',
      'Array.fromAsync([])',
    ];
    const source = makers.map((maker) => `console.log(${maker} instanceof Promise);`).join('\n');
    expect(linesOf(source)).toEqual(makers.map(() => 'true'));
  });

  test.each([
    ['for (using x = null; ; );', 'using in the head of a for loop'],
    ['WebAssembly.compile(new Uint8Array())', 'WebAssembly.compile'],
  ])('%s is refused by name', (source, api) => {
    expect(bareRun(source).halted).toBe(api);
  });
});

describe('runs', () => {
  test('what a program does to Promise or async functions is gone in the next', () => {
    bareRun(
      'Promise.extra = 1; Promise.prototype.then = null; Object.getPrototypeOf(async () => {}).extra = 1',
    );
    const source =
      'Promise.resolve().then(() => console.log(Promise.extra, (async () => {}).extra))';
    expect(linesOf(source)).toEqual(['undefined undefined']);
  });

  test('jobs left by a halted run never reach the next', () => {
    bareRun('Promise.resolve().then(() => console.log("old")); halt()');
    expect(linesOf('queueMicrotask(() => console.log("new"))')).toEqual(['new']);
  });

  test("the realm's intrinsics are put back", () => {
    const read = () =>
      [Function.prototype, Array, Error, Object, Symbol].map(Object.getOwnPropertyDescriptors);
    const before = read();
    bareRun('Object.groupBy; Symbol.dispose');
    bareRun('Object.groupBy', { major: 20 });
    expect(read()).toEqual(before);
  });
});

describe('errors', () => {
  test.each([false, true])("point to the learner's line and column (traced: %s)", (traced) => {
    const source =
      'function fail() {\n  throw new Error("no");\n}\n[1].map(function call() { fail() });';
    expect(bareRun(source, { traced }).thrown).toMatchObject({
      line: 2,
      stack:
        'Error: no\n    at fail (/app/main.cjs:2:9)\n    at call (/app/main.cjs:4:27)\n    at Object.<anonymous> (/app/main.cjs:4:5)',
    });
  });

  test('keep their line after an await, in TypeScript', () => {
    const source = 'interface A {\n  a: number\n}\nawait (0 as number);\nthrow new Error("late");';
    expect(bareRun(source, { filename: 'main.mts' }).rejections[0].stack).toContain('main.mts:5:');
  });
});

describe('a promise prints as in Node', () => {
  test.each([
    ['Promise.resolve("a")', "Promise { 'a' }"],
    ['Promise.reject(3)', 'Promise { <rejected> 3 }'],
    ['new (class Task extends Promise {})(() => {})', 'Task [Promise] { <pending> }'],
    ['Object.assign(Promise.resolve(), { id: 1 })', 'Promise { undefined, id: 1 }'],
    ['Promise.resolve("x".repeat(70))', `Promise {\n  '${'x'.repeat(70)}'\n}`],
  ])('%s', (expression, printed) => {
    expect(linesOf(`console.log(${expression})`)).toEqual([printed]);
  });
});

describe('our own async code', () => {
  const NATIVE = `
    async function* numbers() { yield 1; yield await 2; }
    (async () => { for await (const n of numbers()) { console.log(n); if (n === 2) break; } console.log('end'); })();`;
  const COUNTER = `let chain = Promise.resolve(); for (let i = 0; i < 10; i++) chain = chain.then(() => console.log('.'));`;

  function withLanguage(start) {
    const language = new Language(bareHost().host);
    const lines = [];
    try {
      start(language, { log: (value) => lines.push(String(value)) });
      language.microtasks.drain();
    } finally {
      language.dispose();
    }
    return lines;
  }

  // biome-ignore lint/security/noGlobalEval: a build writes this text to a file
  const library = (source) => globalThis.eval(transformLibrary(source, ['console']));

  test('takes as many jobs when written with the helpers', () => {
    const lines = withLanguage((language, console) => {
      const numbers = language.asyncGenerator(function* () {
        yield 1;
        yield yield* awaited(2);
      });
      language.asyncFunction(function* () {
        // biome-ignore lint/correctness/useYield: a loop body need not await
        yield* forAwait(language, numbers(), function* (n) {
          console.log(n);
          return n === 2 ? 'break' : undefined;
        });
        console.log('end');
      })();
      language.runLibrary(library(COUNTER), { console });
    });
    expect(lines).toEqual(linesOf(NATIVE + COUNTER));
  });

  test('takes as many jobs when transformed as a library', () => {
    const transformed = library(`'use strict';${NATIVE}${COUNTER}`);
    const lines = withLanguage((language, console) =>
      language.runLibrary(transformed, { console }),
    );
    expect(lines).toEqual(linesOf(NATIVE + COUNTER));
    expect(lines).toContain('end');
  });
});
