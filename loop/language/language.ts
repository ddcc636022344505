import { AsyncFunctions, bodyOf } from './async/async-functions.ts';
import { AsyncLoop } from './async/for-await.ts';
import { createFromAsync } from './async/from-async.ts';
import type { Async, AsyncSteps, BodyFunction } from './async/signal.ts';
import type { CompiledProgram, Factory } from './compile.ts';
import { DynamicCode } from './dynamic-code.ts';
import type { LanguageHost } from './host.ts';
import type { MicrotaskQueue, Origin } from './microtasks.ts';
import { LoadedModule, type ModuleLoader } from './modules.ts';
import { generatorFunctionPrototype, nativeEval, nativeToString } from './natives.ts';
import { COMMONJS_NAMES } from './parse.ts';
import { Patches } from './patches.ts';
import { Promises } from './promise/promises.ts';
import { type PromiseState, recordOf } from './promise/record.ts';
import { Runtime } from './runtime.ts';
import { Stacks } from './stacks.ts';
import { readMarker } from './transform/marker.ts';
import { apply, type Bag, type Callable, isObject, nameOf } from './values.ts';

export type CommonJsScope = Readonly<Record<(typeof COMMONJS_NAMES)[number], unknown>>;

/** The engine's own ways to a native promise that the loop has no model of. */
const NATIVE_PROMISE_SOURCES = {
  Atomics: ['waitAsync'],
  WebAssembly: ['compile', 'compileStreaming', 'instantiate', 'instantiateStreaming', 'promising'],
};

/** JavaScript as one run sees it: what V8 is to Node. Call `dispose` when the run ends. */
export class Language {
  /** What the embedder installs on the global object. */
  readonly globals: Readonly<Bag>;
  readonly Promise: PromiseConstructor;
  readonly microtasks: Pick<MicrotaskQueue, 'isEmpty' | 'drain'>;
  private readonly promises: Promises;
  private readonly functions: AsyncFunctions;
  private readonly runtime: Runtime;
  private readonly stacks = new Stacks();
  private readonly patches = new Patches();
  /** The text of each file and `eval`, by its unit. */
  private readonly sources = new Map<number, string>();
  /** The main file's, which also serves `import()` in an indirect `eval`. */
  private loader: ModuleLoader | undefined;

  constructor(host: LanguageHost) {
    const dynamicCode = new DynamicCode(
      () => ({ runtime: this.runtime, loader: this.loader }),
      this.sources,
    );
    this.promises = new Promises(host);
    this.functions = new AsyncFunctions(this.promises, dynamicCode);
    this.runtime = new Runtime(this.promises, this.functions, dynamicCode);
    this.Promise = this.promises.Promise;
    this.microtasks = this.promises.microtasks;
    this.globals = {
      Promise: this.Promise,
      Function: dynamicCode.Function,
      eval: dynamicCode.eval,
    };
    this.patchIntrinsics(host, dynamicCode);
  }

  dispose(): void {
    this.patches.undo();
  }

  queueMicrotask(callback: () => unknown): void {
    const { promises } = this;
    const origin = promises.stack?.origin('queueMicrotask', nameOf(callback), false);
    this.enqueue(() => promises.reportingErrors(callback), origin);
  }

  /** Queues a job of Node's own. What it throws comes out of `drain`. */
  enqueueInternal(job: () => void): void {
    this.enqueue(job, this.promises.stack?.origin('microtask'));
  }

  runScript(compiled: CompiledProgram, scope: CommonJsScope, loader?: ModuleLoader): void {
    const args = COMMONJS_NAMES.map((name) => scope[name]);
    apply(this.instantiate(compiled, loader), scope.exports, args);
  }

  /** Hoists the module's functions and makes its namespace, but runs nothing. */
  loadModule(compiled: CompiledProgram, loader: ModuleLoader): LoadedModule {
    if (compiled.shape === undefined)
      throw new Error(`${compiled.path} was not compiled as a module`);
    return new LoadedModule(
      this.promises,
      compiled.shape,
      this.instantiate(compiled, loader),
      loader,
    );
  }

  /** The body runs at once, up to its first top-level `await`. */
  runModule(
    compiled: CompiledProgram,
    loader: ModuleLoader,
  ): Promise<void> & { namespace: object } {
    const loaded = this.loadModule(compiled, loader);
    return Object.assign(loaded.evaluate(), { namespace: loaded.namespace });
  }

  /** Runs what `transformLibrary` made. */
  runLibrary(library: unknown, scope: Readonly<Bag>): void {
    (library as Factory)(this.runtime, undefined, undefined)({ Promise: this.Promise, ...scope });
  }

  /** An async function for built-in modules: write `yield* awaited(x)` for `await x`. */
  asyncFunction<This, Args extends unknown[], Result>(
    body: (this: This, ...args: Args) => Async<Result>,
  ): (this: This, ...args: Args) => Promise<Awaited<Result>> {
    const wrapper = this.functions.asyncFunction(body as unknown as BodyFunction, body.name);
    return wrapper as (this: This, ...args: Args) => Promise<Awaited<Result>>;
  }

  asyncGenerator<This, Args extends unknown[], Item, Result = void>(
    body: (this: This, ...args: Args) => AsyncSteps<Item, Result>,
  ): (this: This, ...args: Args) => AsyncGenerator<Item, Result> {
    const wrapper = this.functions.asyncGenerator(body as unknown as BodyFunction, body.name);
    return wrapper as (this: This, ...args: Args) => AsyncGenerator<Item, Result>;
  }

  /** For `forAwait`. */
  asyncLoop(): AsyncLoop {
    return new AsyncLoop(this.promises);
  }

  isPromise(value: unknown): value is Promise<unknown> {
    return recordOf(value) !== undefined;
  }

  promiseState(promise: object): { readonly state: PromiseState; readonly value: unknown } {
    const record = recordOf(promise);
    if (record === undefined) throw new TypeError("promiseState takes one of the loop's promises");
    return { state: record.state, value: record.value };
  }

  /** As if a handler were attached, but with no job. */
  markHandled(promise: object): void {
    const record = recordOf(promise);
    if (record !== undefined) this.promises.markHandled(record);
  }

  /** The learner's line, from the error's stack. */
  programLine(error: unknown): number | undefined {
    return this.stacks.lineOf(error);
  }

  /** The error's stack, with only the program's frames. */
  programStack(error: unknown): string {
    return this.stacks.clean(error);
  }

  private enqueue(run: () => void, origin: Origin | undefined): void {
    const { microtasks, host } = this.promises;
    microtasks.enqueue({ next: undefined, context: host.asyncContext, run }, origin);
  }

  private instantiate(compiled: CompiledProgram, loader: ModuleLoader | undefined): Callable {
    const { factory } = compiled;
    this.loader ??= loader;
    this.stacks.add(compiled);
    this.sources.set(compiled.unit, compiled.source);
    return factory(this.runtime, loader, nativeEval);
  }

  private patchIntrinsics(host: LanguageHost, dynamicCode: DynamicCode): void {
    const { patches, sources, stacks } = this;
    const { switches } = host;
    const realm = globalThis as Bag;
    patches.set(Function.prototype, 'constructor', dynamicCode.Function);
    patches.set(
      generatorFunctionPrototype,
      'constructor',
      dynamicCode.functionConstructor('GeneratorFunction', 'function*', generatorFunctionPrototype),
    );
    const methods = {
      toString(): string {
        const text: string = apply(nativeToString, bodyOf(this) ?? this, []);
        const marker = readMarker(text);
        const written = marker && sources.get(marker.unit)?.slice(marker.start, marker.end);
        return written ?? text;
      },
    };
    patches.set(Function.prototype, 'toString', methods.toString);
    patches.set(Error, 'prepareStackTrace', (error: unknown, sites: unknown[]) =>
      stacks.format(error, sites),
    );
    patches.set(
      Array,
      'fromAsync',
      switches.hasArrayFromAsync ? createFromAsync(this.promises) : undefined,
    );

    const refusal = (api: string): Callable =>
      function refuse() {
        return host.unmodelled(api);
      };
    patches.set(
      realm,
      'AsyncDisposableStack',
      switches.hasDisposal ? refusal('AsyncDisposableStack') : undefined,
    );
    for (const [name, keys] of Object.entries(NATIVE_PROMISE_SOURCES)) {
      const holder = realm[name];
      if (!isObject(holder)) continue;
      for (const key of keys)
        if (key in holder) patches.set(holder, key, refusal(`${name}.${key}`));
    }
  }
}
