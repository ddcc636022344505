import { builtInName } from '../../core/built-in-names.ts';
import { validateString } from '../base/errors.ts';
import { folderOf } from '../base/paths.ts';
import { withUnmodelledValues } from '../base/unmodelled.ts';
import type { Internals } from '../process/internals.ts';
import { loadBuiltIn } from './built-ins.ts';
import type { FileRequest } from './resolve.ts';

interface CommonJsModule {
  readonly id: string;
  readonly path: string;
  readonly filename: string;
  readonly parent: CommonJsModule | null | undefined;
  readonly children: CommonJsModule[];
  readonly require: (specifier: string) => unknown;
  exports: unknown;
  loaded: boolean;
}

/** What `require` needs of the rest of the loader. */
export interface ScriptHost {
  resolve(request: FileRequest): string;
  isModule(path: string): boolean;
  requireModule(path: string): unknown;
  runFile(path: string, scope: Parameters<Internals['language']['runScript']>[1]): void;
}

/** CommonJS: `require`, `module` and their cache. */
export class Scripts {
  private readonly cache: Record<string, CommonJsModule | undefined> = Object.create(null);
  private main: CommonJsModule | undefined;
  private readonly node: Internals;
  private readonly host: ScriptHost;

  constructor(node: Internals, host: ScriptHost) {
    this.node = node;
    this.host = host;
  }

  runMain(): void {
    this.load(this.node.mainPath, null);
  }

  exportsOf(path: string, parent?: CommonJsModule): unknown {
    return (this.cache[path] ?? this.load(path, parent)).exports;
  }

  requireFor(path: string, module?: CommonJsModule): (specifier: string) => unknown {
    const from: [string, ...string[]] = [path];
    for (let each = module?.parent; each; each = each.parent) from.push(each.filename);
    const resolve = (specifier: string, options?: unknown): string => {
      if (options !== undefined) this.node.unmodelled('require.resolve with options');
      if (builtInName(specifier) !== undefined) return specifier;
      return this.host.resolve({ loading: 'require', specifier, from });
    };
    const require = (specifier: string): unknown => {
      validateString(specifier, 'id');
      const builtIn = builtInName(specifier);
      if (builtIn !== undefined) return loadBuiltIn(this.node, builtIn);
      return this.exportsOf(resolve(specifier), module);
    };
    Object.assign(require, { resolve, main: this.main, cache: this.cache });
    return withUnmodelledValues(this.node, 'require', require, ['extensions']);
  }

  /** The main script's parent is null, and that of a file which a module imports is undefined. */
  private load(path: string, parent: CommonJsModule | null | undefined): CommonJsModule {
    const module: CommonJsModule = {
      id: parent === null ? '.' : path,
      path: folderOf(path),
      exports: parent === null ? this.node.mainExports : {},
      filename: path,
      loaded: false,
      children: [],
      parent,
      require: (specifier) => require(specifier),
    };
    withUnmodelledValues(this.node, 'module', module, ['paths']);
    if (parent === null) this.main = module;
    const require = this.requireFor(path, module);
    this.cache[path] = module;
    try {
      if (path.endsWith('.json')) module.exports = this.parseJson(path);
      else if (parent !== null && this.host.isModule(path))
        module.exports = this.host.requireModule(path);
      else {
        const { exports } = module;
        this.host.runFile(path, {
          require,
          module,
          exports,
          __filename: path,
          __dirname: module.path,
        });
      }
      module.loaded = true;
    } finally {
      if (!module.loaded) delete this.cache[path];
    }
    parent?.children.push(module);
    return module;
  }

  private parseJson(path: string): unknown {
    try {
      return JSON.parse(this.node.layout.text(path)?.replace(/^\ufeff/, '') ?? '');
    } catch (error) {
      if (error instanceof SyntaxError) error.message = `${path}: ${error.message}`;
      throw error;
    }
  }
}
