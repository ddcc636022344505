/** ES modules: linking, evaluation and namespace objects. Finding them is the loader's job. */
import { AsyncCall } from './async/function.ts';
import type { Body } from './async/signal.ts';
import type { Bag, Callable } from './base/values.ts';
import type { Promises } from './promise/promises.ts';
import type { PromiseRecord } from './promise/record.ts';
import { type Binding, isLive, type ModuleShape } from './transform/modules.ts';

type Attributes = Readonly<Record<string, string>>;

export interface ModuleLoader {
  /** `import.meta`. */
  readonly meta: object;
  /** The namespace for a static import, with no code run yet. Throws as Node does. */
  link(specifier: string, attributes?: Attributes): object;
  /** Runs what a namespace stands for, if that is a CommonJS file. */
  runScript?(namespace: object): void;
  /** May give a reason of its own for an import that a namespace lacks. */
  lacks?(namespace: object, name: string): void;
  import(specifier: string, attributes?: Attributes): Promise<unknown>;
}

type Getters = Map<string, () => unknown>;

const modulesByNamespace = new WeakMap<object, LoadedModule>();

export class LoadedModule {
  readonly namespace: object;
  private readonly getters: Getters;
  private readonly liveImports: Bag = Object.create(null);
  private readonly body: Body;
  private readonly promises: Promises;
  private readonly shape: ModuleShape;
  private readonly loader: ModuleLoader;
  private result: PromiseRecord | undefined;
  private namespaces: Bag[] = [];
  private isLinked = false;
  private runsDependencies = false;

  constructor(promises: Promises, shape: ModuleShape, instantiate: Callable, loader: ModuleLoader) {
    this.promises = promises;
    this.shape = shape;
    this.loader = loader;
    this.body = (instantiate(this.liveImports) as () => Body)();
    this.getters = new Map(this.body.next().value as [string, () => unknown][]);
    this.namespace = createNamespace(this.getters);
    modulesByNamespace.set(this.namespace, this);
  }

  /** Links the module and runs it, at once up to its first `await`, and only the first time. */
  evaluate(): Promise<void> {
    if (this.result === undefined) {
      const result = this.promises.create();
      this.result = result;
      try {
        this.link();
        this.runDependencies();
        this.runAfterDependencies(this.namespaces, result);
      } catch (error) {
        this.promises.reject(result, this.promises.caught(error));
      }
    }
    return this.result.promise as Promise<void>;
  }

  /** The whole graph is linked before any of it runs, so a missing export comes first. */
  private link(): void {
    const graph = this.unlinked(new Set());
    for (const module of graph) module.bindExports();
    for (const module of graph) module.bindImports();
    for (const module of graph) module.isLinked = true;
  }

  /** Each module after those that it imports. */
  private unlinked(met: Set<LoadedModule>): LoadedModule[] {
    if (this.isLinked || met.has(this)) return [];
    met.add(this);
    this.namespaces = this.shape.requests.map(
      ({ specifier, attributes }) => this.loader.link(specifier, attributes) as Bag,
    );
    const below = this.namespaces.flatMap(
      (namespace) => modulesByNamespace.get(namespace)?.unlinked(met) ?? [],
    );
    return [...below, this];
  }

  private bindExports(): void {
    const { shape, getters, namespaces } = this;
    for (const binding of shape.reexports) {
      getters.set(binding.name, () => this.getterFor(binding, namespaces)());
    }
    for (const request of shape.stars) {
      const namespace = namespaces[request] as Bag;
      for (const name of Object.getOwnPropertyNames(namespace)) {
        if (name !== 'default' && !getters.has(name)) getters.set(name, () => namespace[name]);
      }
    }
  }

  private bindImports(): void {
    const { shape, namespaces } = this;
    for (const binding of shape.reexports) this.getterFor(binding, namespaces);
    for (const binding of shape.imports) {
      const get = this.getterFor(binding, namespaces);
      if (!isLive(shape, binding)) continue;
      Object.defineProperty(this.liveImports, binding.name, {
        get,
        set: assignToConstant,
        configurable: true,
      });
    }
  }

  private runDependencies(): void {
    this.runsDependencies = true;
    try {
      for (const namespace of this.namespaces) {
        this.loader.runScript?.(namespace);
        const dependency = modulesByNamespace.get(namespace);
        dependency?.evaluate();
        dependency?.throwIfFailed();
      }
    } finally {
      this.runsDependencies = false;
    }
  }

  private getterFor({ request, imported }: Binding, namespaces: Bag[]): () => unknown {
    const namespace = namespaces[request] as Bag;
    if (imported === undefined) return () => namespace;
    if (imported in namespace) return () => namespace[imported];
    this.loader.lacks?.(namespace, imported);
    const specifier = this.shape.requests[request]?.specifier;
    throw new SyntaxError(
      `The requested module '${specifier}' does not provide an export named '${imported}'`,
    );
  }

  private throwIfFailed(): void {
    if (this.result?.state !== 'rejected') return;
    this.promises.markHandled(this.result);
    throw this.result.value;
  }

  /** A dependency that is stopped at a top-level `await` holds this module back. */
  private runAfterDependencies(namespaces: Bag[], result: PromiseRecord): void {
    const { promises } = this;
    const call = new AsyncCall(promises, this.body, result, true);
    call.argument = namespaces;
    const unfinished = namespaces.flatMap((namespace) => {
      const dependency = modulesByNamespace.get(namespace);
      return dependency?.result?.state === 'pending' &&
        !dependency.runsDependencies &&
        dependency !== this
        ? [dependency.result]
        : [];
    });
    let remaining = unfinished.length;
    if (remaining === 0) call.run();
    const onFinished = (): void => {
      if (--remaining === 0) call.run();
    };
    const onFailed = (error: unknown): void => {
      if (result.state === 'pending') promises.reject(result, error);
    };
    for (const dependency of unfinished) {
      promises.react(dependency, onFinished, onFailed, undefined, promises.stack?.origin('import'));
    }
  }
}

function assignToConstant(): never {
  throw new TypeError('Assignment to constant variable.');
}

/** https://tc39.es/ecma262/#sec-module-namespace-exotic-objects */
function createNamespace(getters: Getters): object {
  const target = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } });
  const getterOf = (key: string | symbol): (() => unknown) | undefined =>
    getters.get(key as string);
  return new Proxy(target, {
    get: (_, key) => (getterOf(key) ?? (() => target[key]))(),
    has: (_, key) => getterOf(key) !== undefined || key in target,
    ownKeys: () => [...[...getters.keys()].sort(), Symbol.toStringTag],
    getOwnPropertyDescriptor(_, key) {
      const get = getterOf(key);
      if (get === undefined) return Reflect.getOwnPropertyDescriptor(target, key);
      return { value: get(), writable: true, enumerable: true, configurable: true };
    },
    set: () => false,
    defineProperty: () => false,
    deleteProperty: (_, key) => getterOf(key) === undefined,
  });
}
