/** The part of marking that runs inside the box: a child process, or a walled-off worker. */
import { simulate } from '../../../loop/index.ts';
import { describeSteps } from '../../../loop/schedule/describe.ts';
import {
  ANSWER_LIMITS,
  type BoxJob,
  type JobResult,
  type ScheduleJob,
  type ScheduleResult,
} from './job.ts';
import { runCode } from './run-code.ts';

/** A code job freezes the realm's intrinsics, so give each one a realm of its own. */
export function runJob(job: BoxJob): JobResult {
  return job.kind === 'schedule' ? runSchedule(job) : runCode(job);
}

function runSchedule({ program, settings, schedule }: ScheduleJob): ScheduleResult {
  const limits = { ...settings.limits, wallMs: ANSWER_LIMITS.wallMs };
  const options = { ...settings, limits, schedule, trace: true };
  const { lines, stop, trace = [] } = simulate(program, options);
  return { lines, stop, steps: describeSteps(schedule, trace) };
}
