/** `readline` and `readline/promises`, which differ in how `question` gives its answer. */
import { abortError, defineHidden, validateAbortSignal } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { PROMISIFY } from '../../printing/symbols.ts';
import { publishClass } from '../net/publish-class.ts';
import { ASK, createInterfaceBase } from './interface.ts';

type Base = InstanceType<ReturnType<typeof createInterfaceBase>>;
type OnLine = (line: string) => void;
interface QuestionOptions {
  readonly signal?: AbortSignal;
}

const FOR_TERMINALS = [
  'clearLine',
  'clearScreenDown',
  'cursorTo',
  'moveCursor',
  'emitKeypressEvents',
];

function signalIn(options: unknown): AbortSignal | undefined {
  const signal = (options as QuestionOptions | undefined)?.signal || undefined;
  validateAbortSignal(signal, 'options.signal');
  return signal;
}

function askForPromise(
  runtime: NodeRuntime,
  lines: Base,
  query: string,
  options: unknown,
): Promise<string> {
  return new runtime.language.Promise((resolve, reject) => {
    const signal = signalIn(options);
    const abort = (): void => reject(abortError(signal));
    if (signal?.aborted) abort();
    else lines[ASK](query, resolve, signal, abort);
  });
}

export function createReadlinePromises(runtime: NodeRuntime): object {
  class Interface extends runtime.use(createInterfaceBase) {
    question(query: string, options?: QuestionOptions): Promise<string> {
      return askForPromise(runtime, this, query, options);
    }
  }
  defineHidden(Interface, 'name', 'Interface');
  const createInterface = (...args: unknown[]): Interface => new Interface(...args);
  return withUnmodelled(runtime, 'readline/promises', { Interface, createInterface }, ['Readline']);
}

export function createReadline(runtime: NodeRuntime): object {
  class Interface extends runtime.use(createInterfaceBase) {
    question(query: string, options?: QuestionOptions | OnLine, callback?: OnLine): void {
      const answer = typeof options === 'function' ? options : callback;
      const signal = signalIn(options);
      if (signal?.aborted) return;
      if (typeof answer === 'function') this[ASK](query, answer, signal);
      else if (signal) this[ASK](query, () => {}, signal);
    }
  }
  defineHidden(
    Interface.prototype.question,
    PROMISIFY,
    function (this: Base, query: string, options: unknown) {
      return askForPromise(runtime, this, query, options);
    },
  );
  const readline = {
    Interface: publishClass(runtime, Interface, 'Interface'),
    createInterface: (...args: unknown[]): Interface => new Interface(...args),
    promises: runtime.use(createReadlinePromises),
  };
  return withUnmodelled(runtime, 'readline', readline, FOR_TERMINALS);
}
