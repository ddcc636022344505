import { type RunJob, runWithRetry } from './job.ts';
import { readSchedule } from './read-schedule.ts';
import { reachesGoal, type ScheduleTask } from './task.ts';
import { excerpt, lostBox, type TaskMark, unmarked, wrong } from './task-mark.ts';

const CASE_NAME = 'the bug shows';

export async function markSchedule(
  { program, settings, goal }: ScheduleTask,
  answer: string,
  run: RunJob,
): Promise<TaskMark> {
  const schedule = readSchedule(answer);
  if (typeof schedule === 'string') return wrong(schedule);

  const result = await runWithRetry(run, { kind: 'schedule', program, settings, schedule });
  if ('lost' in result) return lostBox(result);
  if ('failed' in result) return wrong(result.failed);
  const { lines, stop, steps } = result;
  if (stop?.kind === 'unmodelled') {
    const cause = `under this schedule the program uses ${stop.api}, which looplab's loop does not model`;
    return unmarked(cause, 'Another schedule may avoid it.');
  }
  if (stop) return wrong(`The loop cannot follow this schedule. ${stop.message}`);

  const passed = reachesGoal(goal, lines);
  const cases = [{ name: CASE_NAME, passed }];
  const printed = excerpt('Under your schedule the program prints:', lines);
  if (passed) {
    return { verdict: 'correct', score: 1, cases, explanation: `The bug shows.\n${printed}` };
  }
  return wrong(`The bug stays hidden.\n${printed}\n${excerpt('It has to print:', goal)}`, {
    cases,
    failure: {
      case: CASE_NAME,
      expected: goal,
      printed: lines,
      steps,
      replay: { program, settings, schedule },
    },
  });
}
