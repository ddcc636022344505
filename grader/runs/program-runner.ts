import { isStackFrame } from '../../loop/core/order.ts';
import type { Program } from '../../loop/core/program.ts';
import { linesOf } from '../../loop/core/run.ts';
import { stripTypes } from '../../loop/language/strip-types.ts';
import { ProgramSyntaxError } from '../../loop/language/syntax-error.ts';
import { MEBIBYTE } from '../files.ts';
import { InputError } from '../input-error.ts';
import type { Lines } from '../marking/mark.ts';
import type { Instructions, PreloadReport } from './preload/protocol.ts';
import type { RealNode } from './real-node.ts';
import { type Finished, OUTPUT_CAP, spawnNode } from './spawn.ts';

export const DEFAULT_TIMEOUT_SECONDS = 10;

/** This Node cannot even start the program, though a newer one may. */
export class UnloadableProgram extends InputError {}

export interface RealRun {
  readonly lines: Lines;
  readonly exitCode: number | null;
  readonly stderr: string;
  readonly report: PreloadReport | undefined;
  readonly wallMs: number;
}

export interface Subject {
  readonly program: Program;
  /** How messages name the program. */
  readonly path: string;
  readonly node: RealNode;
  readonly timeoutSeconds?: number | undefined;
}

/** Runs one program on one real Node, a fresh process each time. */
export class ProgramRunner {
  readonly subject: Subject;
  private readonly entry: string;
  private readonly files: Readonly<Record<string, string>>;
  private readonly timeoutSeconds: number;
  private firstRun: Promise<RealRun> | undefined;

  constructor(subject: Subject) {
    const { filename, packageType } = subject.program;
    this.subject = subject;
    this.entry = filename.replace(/ts$/, 'js');
    this.files = {
      [this.entry]: runnableSource(subject),
      ...(packageType && { 'package.json': JSON.stringify({ type: packageType }) }),
    };
    this.timeoutSeconds = subject.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
  }

  /** One plain run, made once and before any other, so that a broken program is refused quickly. */
  first(): Promise<RealRun> {
    this.firstRun ??= this.run().then(async (run) => {
      if (run.exitCode !== 0) await this.refuseIfItCannotLoad(run.stderr);
      return run;
    });
    return this.firstRun;
  }

  async run(preload?: Instructions): Promise<RealRun> {
    const finished = await this.spawn([], preload);
    if (finished.cap) throw this.endless(finished);
    return realRunOf(finished);
  }

  /** Undefined when the preload, and not the program, kept the run from ending well. */
  async attempt(preload: Instructions): Promise<RealRun | undefined> {
    const finished = await this.spawn([], preload);
    return finished.cap || finished.report?.abandoned ? undefined : realRunOf(finished);
  }

  repeat(count: number, preload?: Instructions): Promise<RealRun[]> {
    return Promise.all(Array.from({ length: count }, () => this.run(preload)));
  }

  private spawn(flags: readonly string[], preload?: Instructions): Promise<Finished> {
    return spawnNode({
      binary: this.subject.node.binary,
      args: [...flags, `./${this.entry}`],
      files: this.files,
      timeoutMs: this.timeoutSeconds * 1000,
      preload,
    });
  }

  private async refuseIfItCannotLoad(stderr: string): Promise<void> {
    const { path, node } = this.subject;
    const missing = /Cannot find (?:module|package) '(?:.*[\\/]program[\\/])?(.+?)'/.exec(
      stderr,
    )?.[1];
    if (missing !== undefined) {
      throw new UnloadableProgram(
        `${path} needs "${missing}", but a program runs alone in an empty folder, with only the built-in modules of Node ${node.runtime.node}. Put all its code in the one file.`,
      );
    }
    const cause = /^SyntaxError: (.*)$/m.exec(stderr)?.[1];
    // A program that parses can still throw a SyntaxError, as JSON.parse does.
    if (cause === undefined || (await this.spawn(['--check'])).exitCode === 0) return;
    const line = /^.*\.[cm]?js:(\d+)\r?$/m.exec(stderr)?.[1];
    throw syntaxError(path, line, `${cause.trim()} (Node ${node.runtime.node})`);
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

/** Real Node gets the very text that the loop runs, whether or not it could strip types itself. */
function runnableSource({ program, path }: Subject): string {
  try {
    const source = stripTypes(program);
    return source.replaceAll('\r\n', '\n');
  } catch (error) {
    if (!(error instanceof ProgramSyntaxError)) throw error;
    throw syntaxError(path, error.line, error.message);
  }
}

function syntaxError(path: string, line: number | string | undefined, cause: string): InputError {
  return new UnloadableProgram(
    `${path} has a syntax error${line ? ` on line ${line}` : ''}: ${cause.replace(/\.$/, '')}. Fix it and try again.`,
  );
}

function realRunOf({ stdout, stderr, exitCode, report, wallMs }: Finished): RealRun {
  const lines = linesOf(stdout).filter(
    (line) => !(isStackFrame(line) && line.includes('preload.cjs')),
  );
  return { lines, exitCode, stderr, report, wallMs };
}
