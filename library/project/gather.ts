/**
 * Collects a project without running it: every file that an import leads to, and every file that a
 * string in the code names. The rest is only listed, so that the loop can refuse to guess at it.
 */
import { isUtf8 } from 'node:buffer';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { builtInName } from '../../loop/core/built-in-names.ts';
import {
  isCodeFile,
  isInPackage,
  type Loading,
  type ModuleKind,
  type Project,
  type Resolution,
  requestKey,
} from '../../loop/core/project.ts';
import {
  foldersUp,
  holds,
  kindOf,
  linksAmong,
  listingOf,
  packageFolderOf,
  packageTypeOf,
} from './folders.ts';
import { isIgnored, OPENS_FILES } from './names.ts';
import { spelledOnMachine, temporariesOnMachine } from './on-machine.ts';
import { quickScan } from './quick-scan.ts';
import type { Resolve } from './resolver.ts';
import type { Scan } from './scan.ts';
import type * as Tools from './tools.ts';

export interface ProjectOptions {
  /** The program's text, if it is not the file's. */
  readonly source?: string;
  /** Where the user is. It is the working directory if it lies between the project's root and the program. */
  readonly from?: string;
  /** Its folder is the root, and shows only what the code names. `secrets` are paths in it never to read. */
  readonly exercise?: { readonly folder: string; readonly secrets: RegExp };
}

const MEBIBYTE = 2 ** 20;
const LARGEST_FILE = 4 * MEBIBYTE;
const MOST_BYTES = 32 * MEBIBYTE;
/** Of one folder that the code names, with those inside it. */
const MOST_FILES_IN_FOLDER = 200;
const MAY_BE_SPECIFIER = /^[\w@#.][\w@./-]*$/;
const LISTS_FOLDERS = /\b(readdir|opendir|glob)/;

export function gatherProject(
  path: string,
  source: string,
  options: ProjectOptions,
  tools: () => typeof Tools,
): Project | undefined {
  const quick = quickScan(source);
  if (quick && !OPENS_FILES.test(source)) return undefined;
  const gathering = new Gathering(realpathSync.native(path), options, tools);
  return gathering.project(source, quick ?? tools().scan(source));
}

class Gathering {
  /** These are all by absolute path. */
  private readonly contents = new Map<string, Buffer>();
  private readonly modules = new Map<string, Scan & { readonly source: string }>();
  private readonly resolved = new Map<string, Map<string, Resolution>>();
  private readonly wanted = new Set<string>();
  private readonly listed = new Set<string>();
  private bytes = 0;
  private resolver: Resolve | undefined;
  private readonly tools: () => typeof Tools;
  private readonly main: string;
  private readonly folder: string;
  private root: string;
  /** Whether some name means a file only as seen from above the code's own folder. */
  private namesFromAbove = false;
  private readonly options: ProjectOptions;

  constructor(main: string, options: ProjectOptions, tools: () => typeof Tools) {
    this.tools = tools;
    this.main = main;
    this.folder = dirname(main);
    this.options = options;
    const { exercise } = options;
    this.root = exercise
      ? realpathSync.native(exercise.folder)
      : (packageFolderOf(this.folder) ?? this.folder);
  }

  project(source: string, scan: Scan): Project | undefined {
    this.modules.set(this.main, { ...scan, source });
    let opensFiles = false;
    const named = new Set<string>();
    // Both loops meet the modules that are added as they go, and each can add some for the other.
    for (let done = 0; done < this.modules.size; ) {
      for (const [path, module] of [...this.modules].slice(done)) {
        done++;
        this.followRequests(path, module);
        opensFiles ||= OPENS_FILES.test(module.source);
      }
      for (const [path, module] of this.modules) {
        if (named.has(path) || !(opensFiles || module.computed.length > 0)) continue;
        named.add(path);
        this.bringNamed(path, module);
      }
    }
    return this.result(opensFiles);
  }

  private followRequests(path: string, { requests, computed, strings }: Scan): void {
    const folder = dirname(path);
    for (const { loading, specifier } of requests) this.follow(loading, specifier, folder);
    for (const { loading, prefix } of computed) {
      this.listed.add(folder);
      if (/^\.{1,2}\//.test(prefix)) this.bringFolder(resolve(folder, dirname(`${prefix}x`)), true);
      for (const text of strings) {
        if (MAY_BE_SPECIFIER.test(text) && /\w/.test(text)) this.follow(loading, text, folder);
      }
    }
  }

  private follow(loading: Loading, specifier: string, folder: string): void {
    const known = this.resolved.get(folder) ?? new Map<string, Resolution>();
    const key = requestKey(loading, specifier);
    if (builtInName(specifier) !== undefined || known.has(key) || specifier === '') return;
    this.resolver ??= this.tools().createResolver();
    const resolution: Resolution = /^[a-z]+:/.test(specifier)
      ? { refused: `the module '${specifier}'` }
      : this.resolver(loading, specifier, folder);
    known.set(key, 'file' in resolution ? this.bringModule(resolution.file) : resolution);
    this.resolved.set(folder, known);
  }

  private bringModule(path: string): Resolution {
    const file = this.nameOf(path);
    if (path.endsWith('.node')) return { refused: `the native addon ${file}` };
    if (isInPackage(file) && file.endsWith('ts'))
      return { refused: `TypeScript in a package: ${file}` };
    if (this.modules.has(path)) return { file };
    const source = this.bring(path)?.toString();
    if (source === undefined) return { refused: `${file}, which is too large or may not be read` };
    this.modules.set(path, { ...this.tools().scan(path.endsWith('.json') ? '' : source), source });
    return { file };
  }

  /** A package's strings count only if it opens files itself, and only those that look like a file's name. */
  private bringNamed(path: string, { strings, computed, source }: Scan & { source: string }): void {
    const own = dirname(path);
    const isOwn = !isInPackage(this.nameOf(path));
    if (!isOwn && !OPENS_FILES.test(source)) return;
    if (isOwn) this.widenRoot(strings, own);
    const above = isOwn
      ? foldersUp(own).filter((each) => holds(this.root, each))
      : [dirname(own), this.root];
    const loadsCode = computed.length > 0;
    // As in `join(__dirname, '..', 'fixtures')`, which may even leave the root.
    const climbs =
      isOwn && !this.options.exercise && [...strings].some((text) => /^\/?(\.\.\/?)+$/.test(text));
    const near = climbs ? [...foldersUp(own).slice(0, 2), ...above] : [own];
    for (const text of strings) {
      const looksLikeFile = /\w\/|\.\w/.test(text);
      if (!/\w/.test(text) || /[\n\0]/.test(text) || (!isOwn && !looksLikeFile)) continue;
      for (const base of new Set([...near, ...(looksLikeFile || this.imports ? above : [])])) {
        const whole = join(base, text);
        // Of `data/user-${n}.json`, the folder.
        const target =
          kindOf(whole) === undefined && /\w\/[^.]*$/.test(text) ? dirname(whole) : whole;
        if (holds(target, own) || !this.isData(target, isOwn)) continue;
        this.namesFromAbove ||= base !== own && kindOf(target) !== undefined;
        if (kindOf(target) === 'file') this.bringFile(target, true);
        else if (isOwn && kindOf(target) === 'folder') this.bringFolder(target, loadsCode);
      }
      if (loadsCode && MAY_BE_SPECIFIER.test(text) && kindOf(join(own, `${text}.js`)) === 'file')
        this.bringFile(join(own, `${text}.js`), true);
    }
    if (!isOwn || !LISTS_FOLDERS.test(source) || this.options.exercise) return;
    for (const name of listingOf(own) ?? []) {
      const isWanted = isCodeFile(name) ? loadsCode : !/^\.|\/$/.test(name);
      if (isWanted) this.bringFile(join(own, name), loadsCode);
    }
  }

  /** A user who is above the root, where a path in the code leads to a file, means that file. */
  private widenRoot(strings: ReadonlySet<string>, own: string): void {
    const { from, exercise } = this.options;
    const wider = from && !exercise && realpathSync.native(from);
    if (!wider || !holds(wider, this.root)) return;
    const isFile = (base: string, text: string): boolean => kindOf(join(base, text)) === 'file';
    const isOnlyThere = (text: string): boolean =>
      /^[\w.].*[./]\w/.test(text) &&
      isFile(wider, text) &&
      !isFile(this.root, text) &&
      !isFile(own, text);
    if ([...strings].some(isOnlyThere)) this.root = wider;
  }

  private isData(path: string, isOwn: boolean): boolean {
    const name = this.nameOf(path);
    return !name.split('/').some(isIgnored) && !(isOwn && isInPackage(`${name}/`));
  }

  private bringFolder(top: string, loadsCode: boolean): void {
    const folders = [top];
    let files = 0;
    for (const folder of folders) {
      const names = (listingOf(folder) ?? []).filter((name) => !isIgnored(basename(name)));
      files += names.length;
      if (files > MOST_FILES_IN_FOLDER || kindOf(folder) !== 'folder') return;
      if (this.isSecret(folder)) continue;
      this.listed.add(folder);
      for (const name of names.filter((each) => each !== 'node_modules/')) {
        if (name.endsWith('/')) folders.push(resolve(folder, name));
        else if (!name.startsWith('.')) this.bringFile(join(folder, name), loadsCode);
      }
    }
  }

  private bringFile(path: string, mayRun: boolean): void {
    if (mayRun && isCodeFile(path)) this.bringModule(path);
    else this.bring(path);
  }

  private bring(path: string): Buffer | undefined {
    if (this.contents.has(path) || path === this.main) return this.contents.get(path);
    if (this.isSecret(path)) return undefined;
    this.wanted.add(path);
    try {
      const stats = statSync(path);
      if (!stats.isFile() || stats.size > LARGEST_FILE || this.bytes + stats.size > MOST_BYTES)
        return undefined;
      this.contents.set(path, readFileSync(path));
      this.bytes += stats.size;
    } catch {
      // It stays in its folder's listing, so the loop refuses it by name.
    }
    return this.contents.get(path);
  }

  private isSecret(path: string): boolean {
    const name = relative(this.root, path).replaceAll(sep, '/');
    return this.options.exercise?.secrets.test(name) ?? false;
  }

  private get imports(): boolean {
    return this.modules.size > 1;
  }

  /** A program that imports no file, and names each from its own folder, runs there. */
  private workingDirectory(): string {
    const { root, folder, options } = this;
    if (!this.imports && !this.namesFromAbove) return folder;
    const from = options.from && !options.exercise ? realpathSync.native(options.from) : root;
    return holds(root, from) && holds(from, folder) ? from : root;
  }

  private result(opensFiles: boolean): Project | undefined {
    const cwd = this.workingDirectory();
    const listings = this.listings(cwd);
    const isAround = (name: string): boolean =>
      ![basename(this.main), 'package.json'].includes(name);
    const onMachine = opensFiles ? this.onMachine() : [];
    const mayFindMore = onMachine.length > 0 || (opensFiles && listings['.']?.some(isAround));
    if (this.contents.size === 0 && this.resolved.size === 0 && !mayFindMore) return undefined;
    const files: Record<string, string> = {};
    const binaries: Record<string, string> = {};
    const packageTypes: Record<string, ModuleKind> = {};
    for (const [path, bytes] of [...this.contents].sort(([a], [b]) =>
      this.nameOf(a) < this.nameOf(b) ? -1 : 1,
    )) {
      if (this.modules.has(path) || isUtf8(bytes)) files[this.nameOf(path)] = bytes.toString();
      else binaries[this.nameOf(path)] = bytes.toString('latin1');
    }
    for (const folder of new Set([...this.modules.keys()].map(dirname))) {
      const type = packageTypeOf(folder);
      if (type) packageTypes[this.nameOf(folder)] = type;
    }
    const resolved = [...this.resolved].map(([folder, known]) => [
      this.nameOf(folder),
      Object.fromEntries(
        [...known].map(([key, to]) => [
          key,
          'hiddenBy' in to ? { hiddenBy: this.nameOf(to.hiddenBy) } : to,
        ]),
      ),
    ]);
    const links = opensFiles ? this.links(listings) : [];
    const paths = [cwd, ...this.contents.keys(), ...this.listed];
    const top = foldersUp(this.folder).find((each) => paths.every((path) => holds(each, path)));
    return {
      ...{ files, binaries, packageTypes, resolved: Object.fromEntries(resolved), listings },
      folder: relative(top ?? this.folder, this.folder).replaceAll(sep, '/'),
      cwd: this.nameOf(cwd),
      ...(onMachine.length > 0 && { onMachine }),
      ...(links.length > 0 && { links }),
    };
  }

  /** An exercise is judged by runs that each have an empty temporary folder, on any machine. */
  private onMachine(): string[] {
    const sourcesOf = (isWanted: (name: string) => boolean): string[] =>
      [...this.modules].flatMap(([path, { source }]) =>
        isWanted(this.nameOf(path)) ? source : [],
      );
    return [
      ...spelledOnMachine(sourcesOf((name) => !isInPackage(name))),
      ...(this.options.exercise ? [] : temporariesOnMachine(sourcesOf(() => true))),
    ];
  }

  private links(listings: Record<string, string[]>): string[] {
    const listed = Object.entries(listings).flatMap(([folder, names]) =>
      names.map((name) => resolve(this.folder, folder, name)),
    );
    const paths = [...new Set([...listed, ...[...this.contents.keys()].flatMap(foldersUp)])];
    const own = paths.filter((path) => !isInPackage(`${this.nameOf(path)}/`));
    return linksAmong(own).map((path) => this.nameOf(path));
  }

  /** Of the folders that lead from the working directory to each of the project's own files. */
  private listings(cwd: string): Record<string, string[]> {
    const own = [this.main, ...this.contents.keys()].filter(
      (path) => !isInPackage(this.nameOf(path)),
    );
    const folders = own.flatMap((path) =>
      foldersUp(dirname(path)).filter((each, index) => index === 0 || holds(cwd, each)),
    );
    const isShown = (path: string): boolean =>
      !this.options.exercise ||
      this.wanted.has(path) ||
      this.listed.has(path) ||
      isInPackage(this.nameOf(path));
    return Object.fromEntries(
      [...new Set([...folders, ...this.listed])].sort().flatMap((folder) => {
        const names = listingOf(folder)?.filter((name) => isShown(resolve(folder, name)));
        return names ? [[this.nameOf(folder), names]] : [];
      }),
    );
  }

  private nameOf(path: string): string {
    return relative(this.folder, path).replaceAll(sep, '/') || '.';
  }
}
