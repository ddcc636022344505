import { builtInName } from '../../core/built-in-names.ts';
import type { Place } from '../../core/place.ts';
import { isInPackage } from '../../core/project.ts';
import {
  type CommonJsScope,
  type LoadedModule,
  type ModuleLoader,
  type ModuleRequest,
  ProgramSyntaxError,
  typeScriptNote,
} from '../../language/index.ts';
import { nodeError, rethrowHalt } from '../base/errors.ts';
import { fileUrlOf, folderOf, PLACES } from '../base/paths.ts';
import { markPartial } from '../printing/opaque.ts';
import type { Internals } from '../process/internals.ts';
import { loadBuiltIn } from './built-ins.ts';
import { hopsForBuiltIn, importFile, settledAfter } from './dynamic-import.ts';
import { type FileRequest, resolveFile } from './resolve.ts';
import { type ScriptHost, Scripts } from './scripts.ts';
import { type SourceFile, type Sources, syntaxStop } from './sources.ts';

type Asked = Omit<ModuleRequest, 'line'> & { readonly line?: Place };

/** `import`, and how it meets `require`, for built-in modules and the program's files. */
export class Loader implements ScriptHost {
  readonly scripts: Scripts;
  private readonly modules = new Map<string, LoadedModule>();
  private readonly namespaces = new Map<string, object>();
  /** The CommonJS file behind each namespace that has one, and what fills the namespace from it. */
  private readonly scriptRunners = new Map<object, () => void>();
  /** The files that an `import()` has asked for, and that have not run yet. */
  private readonly loading = new Set<string>();
  private readonly node: Internals;
  private readonly sources: Sources;

  constructor(node: Internals, sources: Sources) {
    this.node = node;
    this.sources = sources;
    this.scripts = new Scripts(node, this);
  }

  /** Runs a module's body as far as its first top-level `await`. */
  runModule(path: string): Promise<void> {
    return this.moduleAt(path).evaluate();
  }

  runFile(path: string, scope: CommonJsScope): void {
    this.node.language.runScript(this.open(path), scope, this.importsFor(path));
  }

  resolve(request: FileRequest): string {
    return resolveFile(this.node, this.sources, request);
  }

  isModule(path: string): boolean {
    return !path.endsWith('.json') && this.compile(path).kind === 'module';
  }

  requireModule(path: string): unknown {
    const { language, profile } = this.node;
    if (profile.major < 20) this.node.unmodelled(`require() of a module on Node ${profile.major}`);
    const module = this.moduleAt(path);
    module.link();
    if (module.isAsync()) this.node.unmodelled('require() of a module with top-level await');
    if (module.isOnStack || this.loading.has(path))
      this.node.unmodelled('require() of a module that is still being imported');
    const body = module.evaluate();
    language.markHandled(body);
    const { state, value } = language.promiseState(body);
    if (state === 'rejected') throw value;
    const { namespace } = module;
    if ('module.exports' in namespace) return namespace['module.exports'];
    return 'default' in namespace && !('__esModule' in namespace) ? module.flagged() : namespace;
  }

  private importsFor(path: string): ModuleLoader {
    const main = path === this.node.mainPath;
    const resolve = (specifier: string): string => {
      const builtIn = builtInName(specifier);
      if (builtIn !== undefined) return `node:${builtIn}`;
      if (/^\.{0,2}\//.test(specifier)) return new URL(specifier, fileUrlOf(path)).href;
      return fileUrlOf(this.resolve({ loading: 'import', specifier, from: [path] }));
    };
    return {
      meta: markPartial(
        { dirname: folderOf(path), filename: path, main, resolve, url: fileUrlOf(path) },
        'import.meta',
      ),
      link: (request) => {
        const { tracer } = this.node;
        // An error in linking has no frame of the program's, so this is all that says where it is.
        if (tracer && !isInPackage(path)) tracer.line = request.line;
        const builtIn = builtInName(request.specifier);
        if (builtIn !== undefined) return this.builtInNamespace(builtIn, request.line);
        return this.namespaceAt(this.findImport(request, path));
      },
      runScript: (namespace) => this.scriptRunners.get(namespace)?.(),
      lacks: (namespace, name, { line }) => {
        if (!this.scriptRunners.has(namespace)) return;
        const api = `importing '${name}' by name from a CommonJS file in which Node cannot find it`;
        this.node.unmodelled(api, line);
      },
      import: (specifier, attributes = {}) => this.importLater({ specifier, attributes }, path),
    };
  }

  private findImport({ specifier, attributes, line }: Asked, from: string): string {
    const { node } = this;
    const path = this.resolve({ loading: 'import', specifier, from: [from], line });
    const isJson = path.endsWith('.json');
    if (isJson && attributes.type === undefined) {
      const [code, type] =
        node.profile.major < 22
          ? ['ERR_IMPORT_ASSERTION_TYPE_MISSING', 'type "json"']
          : ['ERR_IMPORT_ATTRIBUTE_MISSING', '"type: json"'];
      node.chance.note(PLACES.folder, line);
      throw nodeError(
        TypeError,
        code,
        `Module "${fileUrlOf(path)}" needs an import attribute of ${type}`,
      );
    }
    if (attributes.type !== (isJson ? 'json' : undefined) || !/\.(json|[cm]?[jt]s)$/.test(path))
      node.unmodelled(`importing '${specifier}', which is not JavaScript or JSON`, line);
    return path;
  }

  private importLater(request: Asked, from: string): Promise<object> {
    const { node } = this;
    const name = builtInName(request.specifier);
    if (name !== undefined) {
      const hops = hopsForBuiltIn(node, name, this.namespaces.has(name));
      return settledAfter(node, hops, () => this.builtInNamespace(name));
    }
    if (node.profile.major < 20)
      node.unmodelled(`import() of a file on Node ${node.profile.major}`);
    let path: string;
    try {
      path = this.findImport(request, from);
    } catch (error) {
      rethrowHalt(error);
      return settledAfter(node, node.profile.runtime.loaderHops.missingFile, () => {
        throw error;
      });
    }
    const isModule = this.isModule(path);
    const isJson = path.endsWith('.json');
    const isLoaded = isModule
      ? this.modules.get(path)?.hasStarted === true
      : this.namespaces.has(path);
    const isSimple =
      !this.loading.has(path) && !isJson && !this.compile(path).shape?.requests.length;
    if (!isLoaded) this.loading.add(path);
    return importFile(node, {
      ...{ isLoaded, isSimple, isScript: !isModule && !isJson },
      namespace: () => this.namespaceAt(path),
      evaluate: () => {
        this.loading.delete(path);
        if (isModule) return this.runModule(path);
        this.scriptRunners.get(this.namespaceAt(path))?.();
        return undefined;
      },
    });
  }

  private builtInNamespace(name: string, line?: Place): object {
    const namespace = this.namespaces.get(name) ?? namespaceOf(loadBuiltIn(this.node, name, line));
    this.namespaces.set(name, markPartial(namespace, name));
    return namespace;
  }

  private namespaceAt(path: string): object {
    return this.isModule(path) ? this.moduleAt(path).namespace : this.scriptNamespace(path);
  }

  private moduleAt(path: string): LoadedModule {
    const { language } = this.node;
    const module =
      this.modules.get(path) ?? language.loadModule(this.open(path), this.importsFor(path));
    this.modules.set(path, module);
    return module;
  }

  /** Its values are copied once, when the file has run. */
  private scriptNamespace(path: string): object {
    const known = this.namespaces.get(path);
    if (known) return known;
    const hasAlias = this.node.profile.major >= 24 && !path.endsWith('.json');
    const wholes = hasAlias ? ['default', 'module.exports'] : ['default'];
    const names = [...new Set([...this.exportedNames(path, new Set()), ...wholes])].sort();
    const namespace = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } });
    for (const name of names) namespace[name] = undefined;
    let hasRun = false;
    this.namespaces.set(path, namespace);
    this.scriptRunners.set(namespace, () => {
      if (hasRun) return;
      const exports = this.scripts.exportsOf(path);
      hasRun = true;
      for (const name of names) {
        const isOwn = !wholes.includes(name) && Object.hasOwn(Object(exports), name);
        namespace[name] = isOwn
          ? Object(exports)[name]
          : wholes.includes(name)
            ? exports
            : undefined;
      }
      Object.freeze(namespace);
    });
    return namespace;
  }

  private exportedNames(path: string, met: Set<string>): string[] {
    if (met.has(path) || path.endsWith('.json')) return [];
    met.add(path);
    const { exports, reexports } = this.sources.exportsOf(path);
    const passedOn = reexports.flatMap((specifier) => {
      if (builtInName(specifier) !== undefined) return [];
      try {
        return this.exportedNames(
          this.resolve({ loading: 'require', specifier, from: [path] }),
          met,
        );
      } catch (error) {
        // As in Node, a file that is not there only fails once it is required.
        rethrowHalt(error);
        return [];
      }
    });
    return [...exports, ...passedOn];
  }

  /** A file that is about to run. */
  private open(path: string): SourceFile {
    const file = this.compile(path);
    if (file.reachesInside) this.node.choices.touches?.distrustTracking();
    for (const line of file.folderLines) this.node.chance.note(PLACES.folder, line);
    return file;
  }

  private compile(path: string): SourceFile {
    const { node } = this;
    const { profile, tracer, layout } = node;
    const note = typeScriptNote(path, profile.major);
    if (note) node.note(note);
    try {
      return this.sources.compile(path, tracer !== undefined, profile, node.tapping);
    } catch (error) {
      if (!(error instanceof ProgramSyntaxError)) throw error;
      return node.exit.stop(syntaxStop(error, layout.nameOf(path)));
    }
  }
}

/** What `import * as` makes of a built-in module. Unmodelled values stay unread. */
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
