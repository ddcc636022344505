/**
 * Which file a specifier means. Packages were looked up when the project was read, so only paths
 * are left to follow here. What we were not told of may well exist for real Node: never guess.
 */
import type { Place } from '../../core/place.ts';
import { type Loading, type Resolution, requestKey } from '../../core/project.ts';
import { nodeError } from '../base/errors.ts';
import { fileUrlOf, folderOf, PLACES, resolvePath } from '../base/paths.ts';
import { createDisk } from '../modules/fs/disk.ts';
import type { Internals } from '../process/internals.ts';
import type { Sources } from './sources.ts';

export interface FileRequest {
  readonly loading: Loading;
  readonly specifier: string;
  /** The path of the file that asks, and then of those that required it. */
  readonly from: readonly [string, ...string[]];
  /** Of a static import, which has no frame on the stack. */
  readonly line?: Place;
}

const IS_PATH = /^(\.{1,2}(\/|$)|\/)/;
const EXTENSIONS = ['', '.js', '.json', '.node'];
const IN_A_FOLDER = ['/package.json', '/index.js', '/index.json', '/index.node'];

/** Throws as Node does. */
export function resolveFile(node: Internals, sources: Sources, request: FileRequest): string {
  const key = `${requestKey(request.loading, request.specifier)}\0${request.from[0]}`;
  const path = sources.found.get(key) ?? new Lookup(node, sources, request).find();
  sources.found.set(key, path);
  refuseIfChanged(node, [path], request);
  return path;
}

function refuseIfChanged(node: Internals, paths: readonly string[], request: FileRequest): void {
  if (!node.hasBuilt(createDisk) || !paths.some((path) => node.use(createDisk).hasChanged(path)))
    return;
  node.unmodelled(`loading '${request.specifier}' after the program has written it`, request.line);
}

class Lookup {
  private readonly node: Internals;
  private readonly sources: Sources;
  private readonly request: FileRequest;

  constructor(node: Internals, sources: Sources, request: FileRequest) {
    this.node = node;
    this.sources = sources;
    this.request = request;
  }

  find(): string {
    const { layout, program } = this.sources;
    const { loading, specifier, from } = this.request;
    const folder = folderOf(from[0]);
    const known =
      program.project?.resolved?.[layout.nameOf(folder)]?.[requestKey(loading, specifier)];
    const isUrl = loading === 'import' && specifier.startsWith('file:///');
    if (!isUrl && !IS_PATH.test(specifier)) return this.findPackage(known);
    if (known && !('missing' in known)) return this.findPackage(known);
    if (loading === 'import' && /[?#]/.test(specifier)) this.refuse(`the query in '${specifier}'`);
    const path =
      loading === 'import' ? decodeURIComponent(specifier.replace(/^file:\/\//, '')) : specifier;
    return this.findPath(resolvePath(folder, path), known !== undefined);
  }

  private findPackage(known: Resolution | undefined): string {
    const { node, request } = this;
    const { specifier, loading, from } = request;
    if (known === undefined) this.refuse();
    if ('refused' in known) this.refuse(known.refused);
    const { major } = node.profile;
    if (major < 20 && !IS_PATH.test(specifier)) this.refuse(`packages on Node ${major}`);
    if ('file' in known) {
      const path = node.layout.pathOf(known.file);
      // The program may be running under another name, as an answer does.
      return node.layout.text(path) === undefined ? this.refuse() : path;
    }
    const [name = specifier] = /^(@[^/]*\/)?[^/]*/.exec(specifier) ?? [];
    if ('missing' in known) {
      if (loading === 'require') throw this.notFound();
      throw this.failure(
        'ERR_MODULE_NOT_FOUND',
        `Cannot find package '${name}' imported from ${from[0]}`,
      );
    }
    const what =
      name === specifier
        ? 'No "exports" main defined'
        : `Package subpath '.${specifier.slice(name.length)}' is not defined by "exports"`;
    const importer = loading === 'import' ? ` imported from ${from[0]}` : '';
    const message = `${what} in ${node.layout.pathOf(known.hiddenBy)}${importer}`;
    throw this.failure('ERR_PACKAGE_PATH_NOT_EXPORTED', message);
  }

  private findPath(base: string, isKnownMissing: boolean): string {
    const { layout, program } = this.sources;
    const { loading, specifier, from } = this.request;
    const namesFolder = /(^|\/)\.{0,2}$/.test(specifier);
    const endings =
      loading === 'import' ? [''] : [...(namesFolder ? [] : EXTENSIONS), ...IN_A_FOLDER];
    for (const ending of endings) {
      const path = base + ending;
      const text = layout.text(path);
      if (ending === '/package.json' && text !== undefined) {
        if (/"main"/.test(text)) this.refuse();
      } else if (text !== undefined) return path;
      else if (program.project && !isKnownMissing && !layout.lacks(path)) {
        if (!layout.entries.get(path)?.isFolder) this.refuse();
      }
    }
    if (!program.project) this.refuse();
    // The disk knows when a missing path may be there in another run.
    if (specifier.startsWith('/')) this.node.use(createDisk).has(base);
    refuseIfChanged(
      this.node,
      endings.map((ending) => base + ending),
      this.request,
    );
    if (loading === 'require') throw this.notFound();
    const [code, problem] = layout.entries.has(base)
      ? [
          'ERR_UNSUPPORTED_DIR_IMPORT',
          `Directory import '${base}' is not supported resolving ES modules`,
        ]
      : ['ERR_MODULE_NOT_FOUND', `Cannot find module '${base}'`];
    throw Object.assign(this.failure(code, `${problem} imported from ${from[0]}`), {
      url: fileUrlOf(base),
    });
  }

  private notFound(): Error {
    const { specifier, from } = this.request;
    this.node.chance.note(PLACES.folder);
    const error = new Error(
      `Cannot find module '${specifier}'\nRequire stack:\n- ${from.join('\n- ')}`,
    );
    return Object.assign(error, { code: 'MODULE_NOT_FOUND', requireStack: [...from] });
  }

  /** Its message has paths in it. */
  private failure(code: string, message: string): Error {
    this.node.chance.note(PLACES.folder, this.request.line);
    return nodeError(Error, code, message);
  }

  private refuse(what = `the module '${this.request.specifier}'`): never {
    this.node.unmodelled(what, this.request.line);
  }
}
