import type { Profile } from '../../core/profile/profile.ts';
import type { Program } from '../../core/program.ts';
import { type CompiledProgram, compile, refusesRegrouping } from '../../language/index.ts';
import { baseName, PROGRAM_FOLDER, resolvePath } from '../base/paths.ts';

/** These hold the folder's path from the start, so no call says that the program has read it. */
const READS_FOLDER =
  /__(dir|file)name|import\.meta|\bargv\b|\brequire\.(main\.|resolve)|module\.(filename|path)|realpath|\.stack\b/;

/** The program and the files beside it, each compiled once for all the runs of a session. */
export class Sources {
  readonly mainPath: string;
  readonly program: Program;
  /** The lines on which the program may come by its folder's path. */
  readonly folderLines: readonly number[];
  private readonly texts: Map<string, string>;
  private readonly compiled = new Map<string, CompiledProgram>();

  constructor(
    program: Program,
    files: Readonly<Record<string, string>> = {},
    folder = PROGRAM_FOLDER,
  ) {
    this.program = program;
    this.folderLines = program.source
      .split('\n')
      .flatMap((line, index) => (READS_FOLDER.test(line) ? index + 1 : []));
    this.mainPath = resolvePath(folder, program.filename);
    this.texts = new Map(
      Object.entries(files).map(([path, text]) => [resolvePath(folder, path), text]),
    );
    this.texts.set(this.mainPath, program.source);
  }

  text(path: string): string | undefined {
    return this.texts.get(path);
  }

  /** Only the program is traced: the trace's line numbers are its own. */
  compile(path: string, tracing: boolean, { major }: Profile, tapping = false): CompiledProgram {
    const isMain = path === this.mainPath;
    const traced = tracing && isMain;
    const tapped = tapping && isMain;
    const key = `${traced} ${tapped} ${path}`;
    const { program } = this;
    const cache = isMain ? compiledMainsOf(program) : this.compiled;
    const file = { source: this.texts.get(path) ?? '', filename: baseName(path) };
    const { packageType, harnessLine } = program;
    const compiled =
      cache.get(key) ??
      compile({ ...file, packageType, ...(isMain && { harnessLine }) }, { traced, tapped, path });
    cache.set(key, compiled);
    if (compiled.regrouping && refusesRegrouping(major)) throw compiled.regrouping;
    return compiled;
  }
}

/** The sessions of one program, such as the cases of one answer, compile it once between them. */
const compiledMains = new WeakMap<Program, Map<string, CompiledProgram>>();

function compiledMainsOf(program: Program): Map<string, CompiledProgram> {
  const cache = compiledMains.get(program) ?? new Map<string, CompiledProgram>();
  compiledMains.set(program, cache);
  return cache;
}
