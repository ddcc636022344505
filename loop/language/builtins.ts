import { AsyncFunctions } from './async/async-functions.ts';
import { createFromAsync } from './async/from-async.ts';
import type { LanguageHost } from './base/host.ts';
import { generatorFunctionPrototype } from './base/natives.ts';
import { Snapshot } from './base/snapshot.ts';
import type { Callable } from './base/values.ts';
import { createPromiseClass } from './promise/constructor.ts';
import { Promises } from './promise/promises.ts';
import { DynamicCode } from './transform/dynamic-code.ts';

let spare: Builtins | undefined;

/**
 * Our `Promise`, `Function` and the rest. Building them costs more than a small program's whole
 * run, and new prototypes would undo the engine's optimisations, so the next run takes them over,
 * unless the program changed them.
 */
export class Builtins {
  readonly promises: Promises;
  readonly dynamicCode: DynamicCode;
  readonly functions: AsyncFunctions;
  readonly GeneratorFunction: Callable;
  readonly fromAsync: Callable;
  private readonly snapshot = new Snapshot();
  private readonly switches: string;
  private isKept = false;

  private constructor(host: LanguageHost, switches: string) {
    const promises = new Promises(host, createPromiseClass);
    const dynamicCode = new DynamicCode();
    this.switches = switches;
    this.promises = promises;
    this.dynamicCode = dynamicCode;
    this.functions = new AsyncFunctions(promises, dynamicCode, this.snapshot);
    this.GeneratorFunction = dynamicCode.functionConstructor(
      'GeneratorFunction',
      'function*',
      generatorFunctionPrototype,
    );
    this.fromAsync = createFromAsync(promises);
    this.snapshot.add(promises.Promise, promises.Promise.prototype, dynamicCode.Function);
  }

  static acquire(host: LanguageHost): Builtins {
    const switches = JSON.stringify(host.switches);
    const used = spare;
    spare = undefined;
    if (used?.switches !== switches || !used.snapshot.isIntact) return new Builtins(host, switches);
    used.promises.serve(host);
    return used;
  }

  /**
   * Applies a lasting change of our own, such as freezing, once. It does not count as tampering by
   * the program, so later runs still take these built-ins over.
   */
  keep(change: (builtins: readonly object[]) => void): void {
    if (this.isKept) return;
    this.isKept = true;
    const { functions, promises, dynamicCode } = this;
    const samples = [functions.asyncFunction, functions.asyncGenerator].map((make) =>
      make.call(functions, function* () {}, ''),
    );
    change([promises.Promise, dynamicCode.Function, ...samples]);
    this.snapshot.retake();
  }

  release(): void {
    spare = this;
  }
}
