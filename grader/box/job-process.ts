/** The entry of the boxed process: reads a request from stdin, and writes its result to stdout. */
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { newContext } from '../../library/context.ts';
import { JOB_TIMEOUT_MS } from '../marking/code/job.ts';

export interface JobRequest {
  /** As JSON. */
  readonly job: string;
  /** What V8 compiled of the realm's script in another box, as base64. */
  readonly compiled?: string;
  /** Asks for that, in place of the job's result. */
  readonly wantsCompiled?: boolean;
}

function answer({ job, compiled, wantsCompiled }: JobRequest): string {
  const bundle = readFileSync(join(dirname(process.argv[1] ?? ''), 'job-realm.js'), 'utf8');
  // Neither the job nor the bundle's one variable stays a global.
  const script = new Script(
    `{ const jobText = job; delete globalThis.job; (function () {${bundle}\nreturn jobRealm.run(jobText);})() }`,
    { cachedData: compiled === undefined ? undefined : Buffer.from(compiled, 'base64') },
  );
  // The grader's deadline comes first. This one ends the process if the grader has been killed.
  const timeout = JOB_TIMEOUT_MS + 5_000;
  const result = script.runInContext(Object.assign(newContext(), { job }), { timeout });
  return wantsCompiled ? script.createCachedData().toString('base64') : result;
}

// By descriptor, since Node's streams take a tenth of a short job's time to load.
const input = readFileSync(0, 'utf8');
// With no job, the grader is only asking whether a process can start behind these walls.
if (input !== '') writeFileSync(1, answer(JSON.parse(input)));
// An orderly end would take the heap apart first.
process.exit(0);
