import { absolutePathsIn, TEMPORARY_FOLDER } from '../../core/absolute-paths.ts';
import { type FileNames, type Place, sourceLineAt } from '../../core/place.ts';
import type { Program } from '../../core/program.ts';
import { isInPackage, ownModules } from '../../core/project.ts';
import { folderOf, relativePath, resolvePath } from './paths.ts';

export interface Entry {
  readonly isFolder: boolean;
  /** A file's text, or '' for a folder whose names are all known. Undefined if we cannot tell. */
  readonly content: string | undefined;
  readonly isBinary?: boolean;
}

/** Where a program and the files that came with it lie in the virtual file system. */
export class Layout {
  readonly folder: string;
  readonly mainPath: string;
  readonly cwd: string;
  /** Numbers the files for their places. */
  readonly names: FileNames;
  /** By absolute path, each after the folder that holds it. */
  readonly entries = new Map<string, Entry>();
  /** The absolute paths of the project's links. */
  readonly links: readonly string[];
  private readonly machinePaths: ReadonlySet<string>;
  private readonly top: string;
  private readonly listsAll: boolean;
  private readonly program: Program;
  private spelled: ReadonlySet<string> | undefined;

  constructor(program: Program, given: Readonly<Record<string, string>>, top: string) {
    const { project } = program;
    this.program = program;
    const files = { ...project?.files, ...given };
    this.names = Object.keys(files);
    this.listsAll = project?.listings === undefined;
    this.folder = resolvePath(top, project?.folder ?? '_/'.repeat(climbOf(project?.files ?? {})));
    this.top = top;
    this.machinePaths = new Set(project?.onMachine);
    this.links = (project?.links ?? []).map((name) => this.pathOf(name));
    this.mainPath = this.pathOf(program.filename);
    this.cwd = this.pathOf(project?.cwd ?? '.');
    for (const [name, entries] of Object.entries(project?.listings ?? {})) {
      this.add(name, { isFolder: true, content: '' });
      for (const entry of entries) {
        if (this.entries.has(this.pathOf(`${name}/${entry}`))) continue;
        this.add(`${name}/${entry}`, { isFolder: entry.endsWith('/'), content: undefined });
      }
    }
    for (const [name, content] of Object.entries(project?.binaries ?? {})) {
      this.add(name, { isFolder: false, content, isBinary: true });
    }
    for (const [name, content] of Object.entries({
      ...files,
      [program.filename]: program.source,
    })) {
      this.add(name, { isFolder: false, content }, name in given);
    }
  }

  pathOf(name: string): string {
    return resolvePath(this.folder, name);
  }

  nameOf(path: string): string {
    return relativePath(this.folder, path);
  }

  text(path: string): string | undefined {
    const entry = this.entries.get(path);
    return entry?.isFolder || entry?.isBinary ? undefined : entry?.content;
  }

  /** Whether real Node would find nothing at this path either. */
  lacks(path: string): boolean {
    if (this.entries.has(path) || folderOf(path) === '') return false;
    const parent = this.entries.get(folderOf(path));
    return parent ? parent.content !== undefined : this.lacks(folderOf(path));
  }

  /** Whether a string in the project's own code is this absolute path, or leads through it. */
  spells(path: string): boolean {
    const { source, project } = this.program;
    this.spelled ??= new Set(
      [source, ...ownModules(project).map(([, text]) => text)].flatMap(absolutePathsIn),
    );
    return this.spelled.has(path);
  }

  /** What the machine had at an absolute path when the project was read, as far as we know. */
  onMachine(path: string): 'file' | 'folder' | undefined {
    if (this.machinePaths.has(path)) return 'file';
    return this.machinePaths.has(`${path}/`) ? 'folder' : undefined;
  }

  get hasTemporaries(): boolean {
    return [...this.machinePaths].some((path) => path.startsWith(`${TEMPORARY_FOLDER}/`));
  }

  isInPackage(place: Place): boolean {
    return isInPackage(sourceLineAt(place, this.names).file ?? '');
  }

  lineAt(place: Place | undefined): { path: string; line: number; text: string } | undefined {
    const { file, line } = sourceLineAt(place ?? 0, this.names);
    const path = file === undefined ? this.mainPath : this.pathOf(file);
    const text = this.text(path)?.split(/\r?\n/)[line - 1];
    return text === undefined ? undefined : { path, line, text };
  }

  private add(name: string, entry: Entry, isMadeUp = false): void {
    const path = this.pathOf(name);
    const parent = folderOf(path);
    if (parent !== '' && !this.entries.has(parent)) {
      const isKnown = (this.listsAll || isMadeUp) && !this.top.startsWith(`${parent}/`);
      this.add(parent, { isFolder: true, content: isKnown ? '' : undefined }, isMadeUp);
    }
    this.entries.set(path, entry);
  }
}

/** How many folders above the program's the furthest of these paths goes. */
function climbOf(files: object): number {
  return Math.max(0, ...Object.keys(files).map((name) => name.split('../').length - 1));
}
