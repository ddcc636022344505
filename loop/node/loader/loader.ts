import {
  type CompiledProgram,
  type LoadedModule,
  type ModuleLoader,
  typeScriptNote,
} from '../../language/index.ts';
import { rethrowHalt, validateString } from '../base/errors.ts';
import { folderOf, resolvePath } from '../base/paths.ts';
import { markPartial } from '../printing/opaque.ts';
import type { Internals } from '../process/internals.ts';
import { builtInName, loadBuiltIn, nodeHasModule } from './built-ins.ts';
import { lexExports } from './script-exports.ts';
import type { Sources } from './sources.ts';

interface CommonJsModule {
  readonly id: string;
  readonly path: string;
  readonly filename: string;
  exports: unknown;
}

const EXTENSIONS = ['', '.js', '.json', '.cjs', '/index.js'];

/** `require` and `import`, for built-in modules and for the files that came with the program. */
export class Loader {
  private readonly scripts = new Map<string, CommonJsModule>();
  private readonly modules = new Map<string, LoadedModule>();
  private readonly namespaces = new Map<string, object>();
  /** The CommonJS file behind each namespace that has one, and what fills the namespace from it. */
  private readonly scriptRunners = new Map<object, () => void>();
  private readonly node: Internals;
  private readonly sources: Sources;

  constructor(node: Internals, sources: Sources) {
    this.node = node;
    this.sources = sources;
  }

  runScript(path: string): CommonJsModule {
    const isMain = path === this.sources.mainPath;
    const exports = isMain ? this.node.mainExports : {};
    const module: CommonJsModule = {
      id: isMain ? '.' : path,
      path: folderOf(path),
      filename: path,
      exports,
    };
    this.scripts.set(path, markPartial(module, 'module'));
    if (path.endsWith('.json')) module.exports = JSON.parse(this.sources.text(path) ?? '');
    else {
      const scope = {
        require: this.requireFor(path),
        module,
        exports: module.exports,
        __filename: path,
        __dirname: folderOf(path),
      };
      this.node.language.runScript(this.compile(path), scope, this.importsFor(path));
    }
    return module;
  }

  /** Runs a module's body as far as its first top-level `await`. */
  runModule(path: string): Promise<void> {
    return this.moduleAt(path).evaluate();
  }

  requireFor(from: string): (specifier: string) => unknown {
    const require = (specifier: string): unknown => {
      validateString(specifier, 'id');
      const builtIn = builtInName(specifier);
      if (builtIn !== undefined) return loadBuiltIn(this.node, builtIn);
      const path = this.resolve(specifier, from);
      return this.isModule(path) ? this.requireModule(path) : this.exportsOf(path);
    };
    const resolve = (specifier: string): string =>
      builtInName(specifier) === undefined ? this.resolve(specifier, from) : specifier;
    return Object.assign(require, { resolve, main: this.scripts.get(this.sources.mainPath) });
  }

  /** Calls back after a chain of `hops` promise jobs, as Node's own loader, which is async, does. */
  afterHops(hops: number, callback: () => void): void {
    if (hops <= 0) callback();
    else this.node.language.enqueueInternal(() => this.afterHops(hops - 1, callback));
  }

  private importsFor(path: string): ModuleLoader {
    const main = path === this.sources.mainPath;
    return {
      meta: markPartial(
        { dirname: folderOf(path), filename: path, main, url: `file://${encodeURI(path)}` },
        'import.meta',
      ),
      link: (specifier) => {
        const builtIn = builtInName(specifier);
        if (builtIn !== undefined) return this.builtInNamespace(builtIn);
        const file = this.resolve(specifier, path);
        return this.isModule(file) ? this.moduleAt(file).namespace : this.scriptNamespace(file);
      },
      runScript: (namespace) => this.scriptRunners.get(namespace)?.(),
      lacks: (namespace, name) => {
        if (!this.scriptRunners.has(namespace)) return;
        this.node.unmodelled(
          `importing '${name}' by name from a CommonJS file in which Node cannot find it`,
        );
      },
      import: (specifier) => this.importLater(specifier),
    };
  }

  private importLater(specifier: string): Promise<object> {
    const { language, profile } = this.node;
    const name = builtInName(specifier) ?? this.node.unmodelled(`import('${specifier}')`);
    const { firstImport, repeatedImport, unknownBuiltIn } = profile.runtime.loaderHops;
    const known = this.namespaces.has(name) ? repeatedImport : firstImport;
    return new language.Promise((resolve, reject) => {
      // The last hop is the program's own `then`.
      this.afterHops((nodeHasModule(name) ? known : unknownBuiltIn) - 1, () => {
        try {
          resolve(this.builtInNamespace(name));
        } catch (error) {
          rethrowHalt(error);
          reject(error);
        }
      });
    });
  }

  private builtInNamespace(name: string): object {
    const namespace = this.namespaces.get(name) ?? namespaceOf(loadBuiltIn(this.node, name));
    this.namespaces.set(name, markPartial(namespace, name));
    return namespace;
  }

  private moduleAt(path: string): LoadedModule {
    const { language } = this.node;
    const module =
      this.modules.get(path) ?? language.loadModule(this.compile(path), this.importsFor(path));
    this.modules.set(path, module);
    return module;
  }

  private requireModule(path: string): object {
    const { language } = this.node;
    const body = this.runModule(path);
    language.markHandled(body);
    const { state, value } = language.promiseState(body);
    if (state === 'rejected') throw value;
    if (state === 'pending') this.node.unmodelled('require() of a module with top-level await');
    return this.moduleAt(path).namespace;
  }

  /** Its values are copied once, when the file has run. */
  private scriptNamespace(path: string): object {
    const known = this.namespaces.get(path);
    if (known) return known;
    const names = this.exportedNames(path, new Set());
    const namespace = namespaceOf(Object.fromEntries(names.map((name) => [name, undefined])));
    let hasRun = false;
    this.namespaces.set(path, markPartial(namespace, 'an imported CommonJS module'));
    this.scriptRunners.set(namespace, () => {
      if (hasRun) return;
      hasRun = true;
      const exports = this.exportsOf(path);
      const copy = (name: string, value: unknown) =>
        Object.defineProperty(namespace, name, { value });
      for (const name of names)
        copy(name, Object.hasOwn(Object(exports), name) ? Object(exports)[name] : undefined);
      copy('default', exports);
    });
    return namespace;
  }

  private exportedNames(path: string, met: Set<string>): string[] {
    if (met.has(path) || path.endsWith('.json')) return [];
    met.add(path);
    const { exports, reexports } = lexExports(this.sources.text(path) ?? '');
    const others = reexports.filter((specifier) => builtInName(specifier) === undefined);
    return [
      ...exports,
      ...others.flatMap((specifier) => this.exportedNames(this.resolve(specifier, path), met)),
    ];
  }

  private exportsOf(path: string): unknown {
    return (this.scripts.get(path) ?? this.runScript(path)).exports;
  }

  private isModule(path: string): boolean {
    return !path.endsWith('.json') && this.compile(path).kind === 'module';
  }

  private compile(path: string): CompiledProgram {
    const { profile, tracer } = this.node;
    const note = typeScriptNote(path, profile.major);
    if (note) this.node.note(note);
    return this.sources.compile(path, tracer !== undefined, profile, this.node.isTapped);
  }

  /** A file or package that we were not given may well exist where real Node runs: never guess. */
  private resolve(specifier: string, from: string): string {
    const base = /^\.{0,2}\//.test(specifier) ? resolvePath(folderOf(from), specifier) : undefined;
    const paths = base === undefined ? [] : EXTENSIONS.map((extension) => base + extension);
    return (
      paths.find((path) => this.sources.text(path) !== undefined) ??
      this.node.unmodelled(`the module '${specifier}'`)
    );
  }
}

/** What `import * as` makes of a CommonJS or built-in module. Unmodelled values stay unread. */
function namespaceOf(exports: unknown): object {
  const source: Record<string, unknown> = Object(exports);
  const namespace = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } });
  for (const name of Object.getOwnPropertyNames(source)) {
    const enumerable = Object.prototype.propertyIsEnumerable.call(source, name);
    Object.defineProperty(namespace, name, {
      enumerable,
      configurable: true,
      get: () => source[name],
    });
  }
  return Object.defineProperty(namespace, 'default', {
    enumerable: true,
    configurable: true,
    value: exports,
  });
}
