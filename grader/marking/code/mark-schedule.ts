import { describeSchedule } from './describe-schedule.ts';
import type { RunJob } from './job.ts';
import { readSchedule } from './read-schedule.ts';
import { reachesGoal, type ScheduleTask } from './task.ts';
import { listing, type TaskMark, wrong } from './task-mark.ts';

const CASE_NAME = 'the bug shows';

export async function markSchedule(
  { program, settings, goal }: ScheduleTask,
  answer: string,
  run: RunJob,
): Promise<TaskMark> {
  const schedule = readSchedule(answer);
  if (typeof schedule === 'string') return wrong(schedule);

  const result = await run({ kind: 'schedule', program, settings, schedule });
  if ('failed' in result) return wrong(result.failed);
  const { lines = [], stop } = result.trials[0]?.outcomes[0] ?? {};
  if (stop) return wrong(`The loop cannot follow this schedule. ${stop.message}`);

  const passed = reachesGoal(goal, lines);
  const cases = [{ name: CASE_NAME, passed }];
  const printed = listing('Under your schedule the program prints:', lines);
  if (passed) {
    return { verdict: 'correct', score: 1, cases, explanation: `The bug shows.\n${printed}` };
  }
  return wrong(`The bug stays hidden.\n${printed}\n${listing('It has to print:', goal)}`, {
    cases,
    failure: {
      case: CASE_NAME,
      expected: goal,
      printed: lines,
      steps: describeSchedule(schedule),
      replay: { program, settings, schedule },
    },
  });
}
