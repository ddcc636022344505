/**
 * What a real run finds around it. Each run gets its own copy of the project's files, so that runs
 * disturb neither each other nor the project. Installed packages are linked, and not copied.
 */
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, posix, relative, resolve, sep } from 'node:path';
import { foldersUp, holds, kindOf, listingOf } from '../../library/project/folders.ts';
import { isIgnored, OPENS_FILES } from '../../library/project/names.ts';
import { isCodeFile, isInPackage, type Project } from '../../loop/core/project.ts';
import { MEBIBYTE, withFile } from '../common/files.ts';
import type { SetProgram } from '../course/program-file.ts';

/** Of the files that the code does not name. They are copied for every run. */
const MOST_EXTRA_FILES = 300;
const MOST_EXTRA_BYTES = 16 * MEBIBYTE;
/** It lists folders or starts programs, or has a name like `task${n}.js` or `helper.${extension}`. */
const MAY_FIND_CODE =
  /\b(readdir|opendir|glob|child_process|worker_threads)|(\}|\+\s*['"`])[\w-]*\.[cm]?[jt]s['"`]|\.\$\{/;

/** Paths are relative to the top of the copy, with `/`. */
export interface Mirror {
  /** A name that ends in `/` is an empty folder. */
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  /** Each leads to a real folder, or by a relative path to one of the copy's. */
  readonly links?: Readonly<Record<string, string>>;
  readonly cwd?: string;
}

export interface ProgramMirror extends Mirror {
  /** The program, as seen from `cwd`. */
  readonly entry: string;
  /** The real folder that the top of the copy stands for. */
  readonly origin?: string;
}

/** Gives a module the name and the text with which this Node can run it. */
export type Adapt = (name: string, source: string) => readonly [name: string, source: string];

export function mirrorOf(program: SetProgram, path: string, adapt: Adapt): ProgramMirror {
  const { filename, packageType, project, setting } = program;
  const [entry, source] = adapt(filename, program.source.replaceAll('\r\n', '\n'));
  const manifest = packageType && { 'package.json': JSON.stringify({ type: packageType }) };
  const given = { ...setting?.files, [entry]: source };
  if (!project) return { files: { ...manifest, ...given }, entry: `./${entry}` };

  const folder = dirname(withFile('read', path, () => realpathSync.native(path)));
  const copy = new Copy(folder, project);
  for (const [name, text] of Object.entries(project.files)) {
    if (!isInPackage(name))
      copy.add(...(isCodeFile(name) ? adapt(name, text) : ([name, text] as const)));
  }
  for (const [name, bytes] of Object.entries(project.binaries ?? {})) {
    if (!isInPackage(name)) copy.add(name, Buffer.from(bytes, 'latin1'));
  }
  for (const [name, text] of Object.entries(given)) copy.add(name, text);
  const imports = Object.keys(project.resolved ?? {}).length > 0;
  if (imports) copy.addPackages();
  const sources = [program.source, ...Object.values(project.files)];
  if (sources.some((text) => OPENS_FILES.test(text)))
    copy.addUnnamed(sources.some((text) => MAY_FIND_CODE.test(text)));
  const cwd = copy.nameOf(project.cwd ?? '.');
  return {
    files: { ...(imports ? undefined : manifest), ...Object.fromEntries(copy.files) },
    links: copy.links,
    cwd,
    entry: `./${posix.relative(`/${cwd}`, `/${copy.nameOf(entry)}`)}`,
    origin: copy.top,
  };
}

class Copy {
  readonly files = new Map<string, string | Uint8Array>();
  readonly links: Record<string, string> = {};
  readonly top: string;
  private readonly folder: string;
  private readonly project: Project;

  constructor(folder: string, project: Project) {
    this.folder = folder;
    this.project = project;
    const above = foldersUp(folder);
    const depth = project.folder ? project.folder.split('/').length : 0;
    const imports = Object.keys(project.resolved ?? {}).length > 0;
    const has = (name: string) => (each: string) => imports && existsSync(join(each, name));
    const reach = Math.max(
      depth,
      above.findIndex(has('package.json')),
      above.findLastIndex(has('node_modules')),
    );
    this.top = above[reach] ?? folder;
  }

  /** `path` is absolute, or relative to the program's folder. */
  nameOf(path: string): string {
    return relative(this.top, resolve(this.folder, path)).replaceAll(sep, '/');
  }

  add(path: string, content: string | Uint8Array): void {
    this.files.set(this.nameOf(path), content);
  }

  /** What Node's resolver looks for above each file. */
  addPackages(): void {
    const above = [...this.files.keys()].flatMap((name) =>
      foldersUp(dirname(join(this.top, name))),
    );
    const folders = new Set(above.filter((each) => holds(this.top, each)));
    for (const folder of folders) {
      const [manifest, packages] = [join(folder, 'package.json'), join(folder, 'node_modules')];
      if (kindOf(manifest) === 'file')
        this.add(
          manifest,
          withFile('read', manifest, () => readFileSync(manifest)),
        );
      if (kindOf(packages) === 'folder') this.link(packages, folders);
    }
  }

  /** A workspace's package is a link back into the project, and must lead to the copy. */
  private link(packages: string, copied: ReadonlySet<string>): void {
    const inside = (folder: string): string[] =>
      (listingOf(folder) ?? [])
        .filter((name) => name.endsWith('/'))
        .map((name) => resolve(folder, name));
    const installed = inside(packages).flatMap((each) =>
      /[\\/]@[^\\/]*$/.test(each) ? inside(each) : each,
    );
    const targets = installed.map((each) => [each, realpathSync.native(each)] as const);
    if (!targets.some(([, target]) => copied.has(target)))
      this.links[this.nameOf(packages)] = packages;
    else {
      for (const [each, target] of targets)
        this.links[this.nameOf(each)] = copied.has(target)
          ? relative(dirname(each), target)
          : target;
    }
  }

  /** The nearest come first. Hidden folders belong to tools, and stay empty. */
  addUnnamed(withCode: boolean): void {
    const known = Object.entries(this.project.listings ?? {});
    const listings = new Map(known.map(([name, names]) => [resolve(this.folder, name), names]));
    let [count, bytes] = [0, 0];
    for (const [folder, names] of listings) {
      if (isInPackage(`${this.nameOf(folder)}/`)) continue;
      for (const name of names) {
        const path = resolve(folder, name);
        if (this.files.has(this.nameOf(path)) || (isCodeFile(name) && !withCode)) continue;
        // A `.git` that is a file would lead a run to the real repository.
        if (name === 'node_modules/' || isIgnored(name)) continue;
        if (++count > MOST_EXTRA_FILES) return;
        if (name.endsWith('/')) {
          this.files.set(`${this.nameOf(path)}/`, '');
          if (!name.startsWith('.') && !listings.has(path))
            listings.set(path, listingOf(path) ?? []);
        } else if (kindOf(path) === 'file' && bytes + statSync(path).size <= MOST_EXTRA_BYTES) {
          bytes += this.tryToCopy(path);
        }
      }
    }
  }

  private tryToCopy(path: string): number {
    try {
      const content = readFileSync(path);
      this.add(path, content);
      return content.length;
    } catch {
      // The program could not have read it either.
      return 0;
    }
  }
}

/** A file of the project that a run looked for in vain, only because the copy lacks it. */
export function leftOutOf(
  { files, cwd = '', origin }: ProgramMirror,
  output: string,
): string | undefined {
  if (origin === undefined) return undefined;
  const missed = output.matchAll(/(?:ENOENT: [^'\n]*|Cannot find module )'(.+?)'/g);
  return [...missed]
    .map(
      ([, path = '']) => /^<folder>[\\/]program[\\/](.*)/.exec(path)?.[1] ?? posix.join(cwd, path),
    )
    .map((name) => name.replaceAll('\\', '/'))
    .find((name) => !(name in files) && kindOf(join(origin, name)) === 'file');
}
