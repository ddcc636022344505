/** Reads the call stack, to learn which line of the program is at work. */
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { Occasion, Site } from '../log-line.ts';

export type Frame = NodeJS.CallSite;

const MAX_FRAMES = 100;

/** In a realm of its own, so that the program's `Error` is neither changed nor relied on. */
const capture: () => Frame[] | string = runInNewContext(`
  Error.stackTraceLimit = ${MAX_FRAMES};
  Error.prepareStackTrace = (_, frames) => frames;
  (function capture() { const holder = {}; Error.captureStackTrace(holder, capture); return holder.stack; })`);

/** The other preload is there for a test file, to give it the report that every real run has. */
const OURS = [__filename, join(__dirname, 'preload.cjs')];
const HOOKS = /^node:internal\/(async|promise)_hooks$/;
/** Node's own files whose exports are globals, or whose names would tell a reader nothing. */
const UNQUALIFIED = /^node:(timers$|internal\/(?!fs\/promises))/;

const fileOf = (frame: Frame | undefined): string => frame?.getFileName() ?? '';
/** WebAssembly has no lines, and `fetch` runs some of Node's own. */
const isProgram = (file: string): boolean => file !== '' && !/^(node|wasm):/.test(file);

/** Innermost first, without our frames, the hooks' and `eval`'s. Empty while the engine formats a stack. */
export function frames(): Frame[] {
  const all = capture();
  if (typeof all === 'string') return [];
  return all.filter(
    (frame) => !frame.isEval() && !OURS.includes(fileOf(frame)) && !HOOKS.test(fileOf(frame)),
  );
}

export function siteOf(stack: readonly Frame[]): Site | undefined {
  const depth = stack.findIndex((frame) => isProgram(fileOf(frame)));
  const frame = stack[depth];
  // A function that only awaits what Node is doing is not at work.
  if (!frame || frame.isAsync()) return undefined;
  const called = stack[depth - 1];
  const isDirect = stack.slice(0, depth).every((one) => fileOf(one) === '');
  const outermost = stack.findLastIndex((one) => isProgram(fileOf(one)) && !one.isAsync());
  const below = outermost < 0 ? [] : stack.slice(outermost + 1, outermost + 3);
  return {
    file: fileOf(frame),
    line: frame.getLineNumber() ?? 0,
    api: called && apiOf(called),
    directlyIn: isDirect ? (frame.getFunctionName() ?? '').slice(0, 100) : undefined,
    inModuleBody: below.some((one) => fileOf(one).endsWith('esm/module_job')) || undefined,
  };
}

/** As the program's author would say it: `setTimeout`, `fs.readFile`, `new Worker`, `socket.end`. */
function apiOf(frame: Frame): string {
  const name = (frame.getFunctionName() ?? frame.getMethodName() ?? '').replace(/^.*\./, '');
  const file = fileOf(frame);
  if (frame.isConstructor()) return `new ${name}`;
  if (file.includes('/console/')) return `console.${frame.getMethodName() ?? name}`;
  if (name === 'nextTick' || (name === 'exit' && file.includes('process')))
    return `process.${name}`;
  if (file === '')
    return /^(all|allSettled|any|race|resolve|reject)$/.test(name) ? `Promise.${name}` : name;
  const owner = frame.isToplevel() ? 'Object' : (frame.getTypeName() ?? '');
  if (!/^(Object|Module|Function|global|)$/.test(owner)) return `${owner}.${name}`;
  return UNQUALIFIED.test(file) ? name : `${file.replace(/^node:(internal\/)?/, '')}.${name}`;
}

/** Undefined if the stack is too deep to see to its bottom. */
export function occasionOf(stack: readonly Frame[], isExiting: boolean): Occasion | undefined {
  if (isExiting) return 'exit';
  const under = (file: string): boolean => stack.some((frame) => fileOf(frame) === file);
  if (under('node:internal/process/execution')) return 'uncaughtException';
  if (under('node:internal/process/promises')) return 'rejection';
  if (under('node:internal/main/run_main_module')) return 'script';
  if (stack.length > MAX_FRAMES - 12) return undefined;
  const bottom = stack.at(-1);
  return fileOf(bottom) === 'node:events' && bottom?.getTypeName() === 'process'
    ? 'beforeExit'
    : 'none';
}

/** A worker's `stdout` is a stream in the main thread, which Node pipes into the real one. */
export function isRelaying(stack: readonly Frame[]): boolean {
  const first = stack.find(
    (frame) => isProgram(fileOf(frame)) || frame.getTypeName() === 'ReadableWorkerStdio',
  );
  return first !== undefined && !isProgram(fileOf(first));
}
