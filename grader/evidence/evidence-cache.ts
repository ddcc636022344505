import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { packageRoot } from '../../library/package-root.ts';
import type { Program } from '../../loop/core/program.ts';
import { InputError } from '../common/input-error.ts';
import type { Note } from '../common/terminal-text.ts';
import { programHash } from '../course/program-file.ts';
import type { Evidence, RealRuntime, Recording } from '../marking/evidence.ts';
import { mirrorOf } from '../runs/mirror.ts';
import type { RunSubject } from '../runs/program-runner.ts';
import { readEvidence, writeEvidence } from './evidence-file.ts';

let loopHash: string | undefined;

/** The Node that is to run a program, or earlier runs that are to be analysed again. */
export type RunSource = RealRuntime | readonly Recording[];

type Subject = Pick<RunSubject, 'program' | 'path'> & { readonly origin: RunSource };

/** Evidence is made once for a program, an origin and a build of the loop. */
export async function cachedEvidence(
  subject: Subject,
  record: () => Promise<Evidence>,
  warn: Note,
): Promise<Evidence> {
  const path = cachePath(subject);
  try {
    const { evidence } = readEvidence(path, subject.program);
    if (evidence) return evidence;
  } catch (error) {
    // A damaged entry is simply recorded again.
    if (!(error instanceof InputError)) throw error;
  }
  const evidence = await record();
  if (evidence.recordings.some(({ busy }) => busy)) return evidence;
  try {
    writeEvidence(path, evidence);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`${error.message} Set LOOPLAB_CACHE to a folder in which to keep real runs.`);
  }
  return evidence;
}

function cachePath({ program, path, origin }: Subject): string {
  loopHash ??= createHash('sha256')
    .update(readFileSync(join(packageRoot, 'dist', 'engine.js')))
    .digest('hex');
  // The name counts, because a program can read its own file by it.
  const key = JSON.stringify([
    programHash(program),
    program.filename,
    origin,
    loopHash,
    unnamedFiles(program, path),
  ]);
  const folder = process.env.LOOPLAB_CACHE || envPaths('looplab', { suffix: '' }).cache;
  return join(folder, `${createHash('sha256').update(key).digest('hex').slice(0, 32)}.json`);
}

/** A real run can also read files that the code does not name, and that the hash leaves out. */
function unnamedFiles(program: Program, path: string): string {
  if (!program.project) return '';
  const hash = createHash('sha256');
  const { files } = mirrorOf(program, path, (...same) => same);
  for (const [name, content] of Object.entries(files)) hash.update(`${name}\0`).update(content);
  return hash.digest('hex');
}
