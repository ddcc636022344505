import { isInPackage, type ModuleKind, ownFiles, type Project } from './project.ts';

/** A learner's program. The extension of `filename` picks the language and the module kind. */
export interface Program {
  readonly source: string;
  /** A base name ending in `.js`, `.cjs`, `.mjs`, `.ts`, `.cts` or `.mts`. */
  readonly filename: string;
  /** The `type` of the nearest `package.json`. Without one, the syntax decides, as in Node. */
  readonly packageType?: ModuleKind;
  /** From this line on the code is not the learner's, but a harness that puts it to the test. */
  readonly harnessLine?: number;
  /** The other files that it imports or reads. */
  readonly project?: Project;
}

export type { ModuleKind };

/** A program as it is handed to others: without the names of whatever else lay around it. */
export function handedOut({ source, filename, packageType, project }: Program): Program {
  const alone = { source, filename, ...(packageType && { packageType }) };
  if (project === undefined) return alone;
  const { files, binaries = {}, resolved = {} } = project;
  if (Object.keys({ ...files, ...binaries, ...resolved }).length === 0) return alone;
  const folders = Object.keys({ ...files, ...binaries })
    .filter((path) => !isInPackage(path))
    .flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)));
  const listings = Object.fromEntries(
    ['.', project.cwd ?? '.', ...folders].map((path) => [path, []]),
  );
  const { onMachine: _, links: __, ...own } = project;
  return { ...alone, project: { ...own, listings } };
}

/** The program and its own files as one text, each under its name if there are several. */
export function listingOf({ source, filename, project }: Program): string {
  const others = ownFiles(project);
  if (others.length === 0) return source.trimEnd();
  return [[filename, source], ...others]
    .map(([path, text]) => `// ${path}\n${text?.trimEnd()}`)
    .join('\n\n');
}
