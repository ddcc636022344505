import type { ScheduleTask } from '../../../grader/marking/code/task.ts';
import { simulate } from '../../../library/index.ts';
import type { Schedule } from '../../../loop/core/schedule.ts';
import { describeSteps } from '../../../loop/schedule/describe.ts';

/** A solution in words, while the site is built. */
export function solutionSteps({ program, settings }: ScheduleTask, solution: string): string[] {
  const schedule: Schedule = JSON.parse(solution);
  const { trace = [] } = simulate(program, { ...settings, schedule, trace: true });
  return describeSteps(schedule, trace);
}
