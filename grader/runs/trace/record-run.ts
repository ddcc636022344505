/** Makes one traced run of a program on real Node. */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageRoot } from '../../../library/package-root.ts';
import { holds } from '../../../library/project/folders.ts';
import { ownModules } from '../../../loop/core/project.ts';
import { RECORDED_RUN_VERSION, type RecordedRun } from '../../../loop/core/recorded-run.ts';
import { InputError } from '../../common/input-error.ts';
import type { ProgramRunner } from '../program-runner.ts';
import { OUTPUT_CAP, type Tracing } from '../spawn.ts';
import { assemble } from './assemble.ts';
import { LOG_VARIABLE, type LogLine } from './log-line.ts';
import { OutputFile } from './output-file.ts';

const OLDEST_MAJOR = 20;
const PRELOAD = join(packageRoot, 'dist', 'trace-preload.cjs');
const LOG_FILE = 'log';

export async function recordRun(runner: ProgramRunner): Promise<RecordedRun> {
  const { node, program } = runner.subject;
  const { runtime } = node;
  if (Number.parseInt(runtime.node, 10) < OLDEST_MAJOR) {
    throw new InputError(
      `Node ${runtime.node} is too old to be traced. Give --node-path a Node ${OLDEST_MAJOR} or later, or leave out --trace.`,
    );
  }
  let remains: Remains | undefined;
  const { cap } = await runner.trace({
    flags: ['--expose-internals', '--require', PRELOAD],
    env: (folder) => ({ [LOG_VARIABLE]: join(folder, LOG_FILE) }),
    collect: (run) => {
      remains = remainsOf(run);
    },
  });
  const { log, streams, code, signal, epoch } = remains as Remains;
  if (log.length === 0 && !cap) {
    const cause = /^\w*Error\b.*/m.exec(streams[2].readUpTo(OUTPUT_CAP))?.[0] ?? 'it did not start';
    throw new InputError(
      `Node ${runtime.node} could not be traced: ${cause}. Try another with --node-path, or leave out --trace.`,
    );
  }
  const names = namesOf(runner, remains as Remains);
  const named = new Set(names.values());
  const others = ownModules(program.project).filter(([name]) => named.has(name));
  const killedBy = code === null ? (cap ?? signal ?? 'a signal') : undefined;
  const happening = killedBy
    ? ({ type: 'killed', by: killedBy } as const)
    : ({ type: 'exited', code: code ?? 0 } as const);
  const trace = assemble(
    log,
    { epoch, happening },
    {
      platform: runtime.platform,
      nameOf: (file) => names.get(file),
      readUpTo: (descriptor, size) => streams[descriptor].readUpTo(size),
    },
  );
  return {
    version: RECORDED_RUN_VERSION,
    runtime,
    filename: program.filename,
    sources: Object.fromEntries(
      [[program.filename, program.source], ...others].map(([name, text]) => [
        name,
        text?.replaceAll('\r\n', '\n'),
      ]),
    ),
    stdout: streams[1].whole(),
    stderr: streams[2].whole(),
    exitCode: code,
    ...(killedBy && { killedBy }),
    trace,
    ...(log.at(-1)?.is === 'full' && { traceTruncated: true }),
    ...((streams[1].isCut || streams[2].isCut) && { outputTruncated: true }),
  };
}

type Remains = ReturnType<typeof remainsOf>;

function remainsOf({ folder, entry, child }: Parameters<Tracing['collect']>[0]) {
  const epoch = Date.now();
  const path = join(folder, LOG_FILE);
  // A process that is killed may leave half a line.
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  const log = lines.map((line): LogLine => JSON.parse(line));
  const streams = { 1: new OutputFile(folder, 'stdout'), 2: new OutputFile(folder, 'stderr') };
  return { log, streams, epoch, folder, entry, code: child.exitCode, signal: child.signalCode };
}

/** Gives each file on a stack the name that it has beside the user's program. */
function namesOf(runner: ProgramRunner, { log, folder, entry }: Remains): Map<string, string> {
  const { program, path } = runner.subject;
  const nameOf = (file: string): string => {
    const real = file.startsWith('file:') ? fileURLToPath(file) : file;
    // Code from `vm` or a data: URL has a name, and no file.
    if (!isAbsolute(real)) return real.slice(0, 100);
    if (real === entry) return program.filename;
    // Packages are linked into the run's folder, and Node follows the link.
    const beside = holds(folder, real)
      ? entry
      : existsSync(path)
        ? realpathSync.native(path)
        : path;
    const name = relative(dirname(beside), real).replaceAll(sep, '/');
    const typed = name.replace(/js$/, 'ts');
    return runner.stripped && program.project?.files[typed] !== undefined ? typed : name;
  };
  const files = new Set(log.flatMap(({ site }) => site?.file ?? []));
  const names = [...files].map((file) => [file, nameOf(file)] as const);
  return new Map(names.filter(([, name]) => name !== program.filename));
}
