import { dirname, join } from 'node:path';
import { isStackFrame, type Order, orderOf } from '../../loop/core/order.ts';
import { linesOf } from '../../loop/core/run.ts';
import { stripTypes } from '../../loop/language/strip-types.ts';
import { ProgramSyntaxError } from '../../loop/language/syntax/syntax-error.ts';
import { MEBIBYTE } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import { hasTypes, ownCode, type SetProgram } from '../course/program-file.ts';
import { isCrashReport } from './interleaving.ts';
import { leftOutOf, mirrorOf, type ProgramMirror } from './mirror.ts';
import type { Briefing, Instructions, PreloadReport } from './preload/protocol.ts';
import type { RealNode } from './real-node.ts';
import { type Finished, OUTPUT_CAP, spawnNode, type Tracing } from './spawn.ts';

const DEFAULT_TIMEOUT_SECONDS = 10;

const NAMES_STDOUT = /console\s*\.\s*(log|info|debug|table|dir|count|group|time)|stdout/;
const NAMES_STDERR = /console\s*\.\s*(error|warn|trace|assert)|stderr|emitWarning/;
const TYPESCRIPT_IMPORT =
  /(\b(?:from|import|require)\s*\(?\s*['"`]\.{1,2}\/[^'"`\n]*\.[cm]?)ts(['"`])/g;
/** The last line of Node's own test reporters. */
const TEST_SUMMARY = /^(#|ℹ) duration_ms [\d.]+$/m;
/** About how a file was loaded, and not the program's: stripped types, or a guessed module kind. */
const LOADER_WARNING =
  /^\(node:\d+\) (ExperimentalWarning: Type Stripping |\[MODULE_TYPELESS_PACKAGE_JSON\] )/;
const REST_OF_WARNING = /^(Reparsing as ES module|To eliminate this warning|\(Use `)/;

/** This Node cannot even start the program, though a newer one may. */
export class UnloadableProgram extends InputError {}

export interface RealRun extends Order {
  readonly report: PreloadReport | undefined;
  readonly wallMs: number;
}

export interface RunSubject {
  readonly program: SetProgram;
  /** How messages name the program. */
  readonly path: string;
  readonly node: RealNode;
  readonly timeoutSeconds?: number;
}

/** Runs one program on one real Node, a fresh process each time. */
export class ProgramRunner {
  readonly subject: RunSubject;
  /** Whether the Node is too old for TypeScript files, and gets them with their types stripped. */
  readonly stripped: boolean;
  readonly timeoutSeconds: number;
  private readonly mirror: ProgramMirror;
  private firstRun: Promise<RealRun> | undefined;
  /** Only then is the preload needed that notes how stdout and stderr interleave. */
  private usesBothStreams: boolean;
  private hasTests: boolean;

  constructor(subject: RunSubject) {
    const { program, path, node } = subject;
    const source = ownCode(program);
    this.subject = subject;
    this.stripped = hasTypes(program) && !node.stripsTypes;
    this.mirror = mirrorOf(program, path, (name, text) =>
      this.stripped ? withoutTypes(subject, name, text) : [name, text],
    );
    this.timeoutSeconds = subject.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
    this.usesBothStreams = NAMES_STDOUT.test(source) && NAMES_STDERR.test(source);
    this.hasTests = /['"]node:test['"]/.test(source);
  }

  /** One plain run, made once and before any other, so that a broken program is refused quickly. */
  first(): Promise<RealRun> {
    this.firstRun ??= this.finish().then(async (finished) => {
      if (finished.cap) throw this.endless(finished);
      this.refuseIfLeftOut(finished);
      if (finished.exitCode !== 0) await this.refuseIfItCannotLoad(finished.stderr);
      return realRunOf(finished);
    });
    return this.firstRun;
  }

  async run(preload?: Instructions, { alone = false } = {}): Promise<RealRun> {
    const finished = await this.finish(preload, alone);
    if (finished.cap) throw this.endless(finished);
    return realRunOf(finished);
  }

  /** Undefined when the preload, and not the program, kept the run from ending well. */
  async attempt(preload: Instructions): Promise<RealRun | undefined> {
    const finished = await this.finish(preload);
    return finished.cap || finished.report?.abandoned ? undefined : realRunOf(finished);
  }

  repeat(count: number, preload?: Instructions): Promise<RealRun[]> {
    return Promise.all(Array.from({ length: count }, () => this.run(preload)));
  }

  /** One run, however it ends. */
  async trace(tracer: Tracing): Promise<Finished> {
    const { hasTests } = this;
    const preload = hasTests ? { logsTurns: false, hasTests } : undefined;
    const finished = await this.spawn([], preload, false, tracer);
    this.refuseIfLeftOut(finished);
    return finished;
  }

  /** A run that turns out to need a preload, for its two streams or its tests, is made again with it. */
  private async finish(instructions?: Instructions, alone = false): Promise<Finished> {
    const logsTurns = this.usesBothStreams;
    const { hasTests } = this;
    const preload =
      instructions || logsTurns || hasTests ? { instructions, logsTurns, hasTests } : undefined;
    const finished = withoutLoaderWarnings(await this.spawn([], preload, alone));
    const { stdout, stderr, exitCode, cap } = finished;
    if (!hasTests && TEST_SUMMARY.test(stdout)) {
      this.hasTests = true;
      return this.finish(instructions, alone);
    }
    if (logsTurns || cap || !stdout || !stderr || isCrashReport(stderr, exitCode)) return finished;
    this.usesBothStreams = true;
    return this.finish(instructions, alone);
  }

  private spawn(
    flags: readonly string[],
    preload?: Briefing,
    alone = false,
    tracer?: Tracing,
  ): Promise<Finished> {
    const poolSize = this.subject.program.setting?.poolSize;
    return spawnNode({
      binary: this.subject.node.binary,
      ...this.mirror,
      args: [...flags, this.mirror.entry],
      env: poolSize === undefined ? {} : { UV_THREADPOOL_SIZE: String(poolSize) },
      timeoutMs: this.timeoutSeconds * 1000,
      preload,
      alone,
      tracer,
    });
  }

  private refuseIfLeftOut({ stdout, stderr }: Finished): void {
    const name = leftOutOf(this.mirror, stdout + stderr);
    if (name === undefined) return;
    throw new InputError(
      `${this.subject.path} looks for ${name}. Real runs work in a copy of the project, which lacks that file, since it is too large or the code does not name it. Write its path out in the code.`,
    );
  }

  private async refuseIfItCannotLoad(stderr: string): Promise<void> {
    const { path, node } = this.subject;
    const missing = /Cannot find (?:module|package) '(?:.*[\\/]program[\\/])?(.+?)'/.exec(
      stderr,
    )?.[1];
    if (missing !== undefined) {
      throw new UnloadableProgram(
        `${path} needs "${missing}", which Node ${node.runtime.node} cannot find. Check the name, and if it is a package, install it.`,
      );
    }
    const [, code, cause] =
      /^SyntaxError( \[ERR_\w+_TYPESCRIPT_SYNTAX\])?: (.*)$/m.exec(stderr) ?? [];
    // A program that parses can still throw a SyntaxError, as JSON.parse does.
    if (cause === undefined || (!code && (await this.parses(stderr)))) return;
    const line = /^.*\.[cm]?[jt]s:(\d+)\r?$/m.exec(stderr)?.[1];
    throw syntaxError(path, line, `${cause.trim()} (Node ${node.runtime.node})`);
  }

  private async parses(stderr: string): Promise<boolean> {
    // `--check` does not strip types. An error in compiling has no frame of the program's own.
    const { entry } = this.mirror;
    if (entry.endsWith('ts'))
      return linesOf(stderr).some(
        (line) => isStackFrame(line) && line.includes(entry.slice('./'.length)),
      );
    return (await this.spawn(['--check'])).exitCode === 0;
  }

  private endless({ cap, stdout }: Finished): InputError {
    const { path } = this.subject;
    if (cap === 'output') {
      return new InputError(
        `${path} printed more than ${OUTPUT_CAP / MEBIBYTE} MiB and was stopped. Look for a loop or an interval that never ends.`,
      );
    }
    const last = linesOf(stdout).at(-1);
    const progress =
      last === undefined ? 'It printed nothing' : `Its last line was "${last.slice(0, 100)}"`;
    return new InputError(
      `${path} did not end within ${this.timeoutSeconds} s and was stopped. ${progress}. Look for an endless loop, an interval that is never cleared or a server that is never closed, or allow more time with --timeout.`,
    );
  }
}

/** Such a Node would not load a file by its TypeScript name either, so each import is renamed too. */
function withoutTypes(
  { program, path }: RunSubject,
  filename: string,
  source: string,
): [string, string] {
  try {
    const text = stripTypes({ filename, source }).replace(TYPESCRIPT_IMPORT, '$1js$2');
    return [filename.replace(/ts$/, 'js'), text];
  } catch (error) {
    if (!(error instanceof ProgramSyntaxError)) throw error;
    const file = filename === program.filename ? path : join(dirname(path), filename);
    throw syntaxError(file, error.line, error.message);
  }
}

function syntaxError(path: string, line: number | string | undefined, cause: string): InputError {
  return new UnloadableProgram(
    `${path} has a syntax error${line ? ` on line ${line}` : ''}: ${cause.replace(/\.$/, '')}. Fix it and try again.`,
  );
}

export function withoutLoaderWarnings<Run extends Pick<Finished, 'stderr' | 'stderrAt'>>(
  finished: Run,
): Run {
  const lines = finished.stderr.split('\n');
  const first = lines.findIndex((line) => LOADER_WARNING.test(line));
  if (first < 0) return finished;
  let count = 1;
  while (REST_OF_WARNING.test(lines[first + count] ?? '')) count++;
  const stderr = lines.toSpliced(first, count).join('\n');
  const stderrAt = finished.stderrAt.toSpliced(first, count);
  return withoutLoaderWarnings({ ...finished, stderr, stderrAt });
}

function realRunOf({ stdout, stderr, stderrAt, exitCode, report, wallMs }: Finished): RealRun {
  const printed = linesOf(stdout);
  const isOurs = (line: string): boolean => isStackFrame(line) && line.includes('preload.cjs');
  const ours = printed.flatMap((line, index) => (isOurs(line) ? [index] : []));
  const order = orderOf({
    lines: printed.filter((line) => !isOurs(line)),
    stderr,
    stderrAt: stderrAt.map((at) => at - ours.filter((index) => index < at).length),
    exitCode,
  });
  return { ...order, report, wallMs };
}
