/** The entry of the boxed process: reads a job from stdin, and writes its result to stdout. */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { runInContext } from 'node:vm';
import { newContext } from '../../library/context.ts';
import { JOB_TIMEOUT_MS } from '../marking/code/job.ts';

void text(process.stdin).then((job) => {
  // No job: the grader is only asking whether a process can start behind these walls.
  if (job === '') return;
  const bundle = readFileSync(join(dirname(process.argv[1] ?? ''), 'job-realm.js'), 'utf8');
  // In a function, the bundle's one variable is no global.
  const script = `(function () {${bundle}\nreturn jobRealm.run(${JSON.stringify(job)});})()`;
  // The grader's deadline comes first. This one ends the process if the grader has been killed.
  const timeout = JOB_TIMEOUT_MS + 5_000;
  process.stdout.write(runInContext(script, newContext(), { timeout }));
});
