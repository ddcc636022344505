export type ModuleKind = 'commonjs' | 'module';

/**
 * What a program needs of the files around it. Every path is relative to the program's folder, with
 * `/`, and may begin with `..`. Files that import each other by path need only `files`.
 */
export interface Project {
  /** The text of its modules, its packages' modules and its data files. */
  readonly files: Readonly<Record<string, string>>;
  /** Data files that are not UTF-8, a character for each byte. */
  readonly binaries?: Readonly<Record<string, string>>;
  /** The `type` of the nearest `package.json`, by folder, where it names one. */
  readonly packageTypes?: Readonly<Record<string, ModuleKind>>;
  /** Where packages and other specifiers lead, by the folder that asks and by `requestKey`. */
  readonly resolved?: Readonly<Record<string, Readonly<Record<string, Resolution>>>>;
  /**
   * Every name in some of the folders, where a folder's ends in `/`. The loop refuses to look at a
   * file that is only listed, or into a folder that is not. Without this, `files` is all there is.
   */
  readonly listings?: Readonly<Record<string, readonly string[]>>;
  /** Absolute paths that the code may mean, and that the machine has. A folder's ends in `/`. */
  readonly onMachine?: readonly string[];
  /** The symbolic and hard links among its files and folders. The loop has copies in their places. */
  readonly links?: readonly string[];
  /** The program's folder, seen from the outermost one that any of these paths reaches. */
  readonly folder?: string;
  /** The working directory. Default: the program's folder. */
  readonly cwd?: string;
}

export type Loading = 'require' | 'import';

export type Resolution =
  | { readonly file: string }
  /** Nothing by that name is installed. */
  | { readonly missing: true }
  /** The `package.json` whose `exports` leave it out. */
  | { readonly hiddenBy: string }
  /** Why the loop cannot load it, as a noun phrase. */
  | { readonly refused: string };

export const requestKey = (loading: Loading, specifier: string): string =>
  `${loading} ${specifier}`;

/** Whether a file is someone else's code, as opposed to the project's own. */
export const isInPackage = (path: string): boolean => /(^|\/)node_modules\//.test(path);

export const isCodeFile = (path: string): boolean => /\.[cm]?[jt]s$/.test(path);

/** The project's own modules, without the program itself. */
export function ownModules(project: Project | undefined): [path: string, source: string][] {
  return Object.entries(project?.files ?? {}).filter(
    ([path]) => isCodeFile(path) && !isInPackage(path),
  );
}

/** What a reader is shown beside a program: its own modules and data, and nothing of a package's. */
export function ownFiles(project: Project | undefined): [path: string, text: string][] {
  return Object.entries(project?.files ?? {}).filter(([path]) => !isInPackage(path));
}
