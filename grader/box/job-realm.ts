/** The entry of the bundle that is evaluated in a bare realm. Only text goes in and comes out. */
import type { BoxJob } from '../marking/code/job.ts';
import { runJob } from '../marking/code/run-job.ts';

export function run(job: string): string {
  return JSON.stringify(runJob(JSON.parse(job) as BoxJob));
}
