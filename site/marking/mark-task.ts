import { JOB_TIMEOUT_MS, type JobResult } from '../../grader/marking/code/job.ts';
import { markTask } from '../../grader/marking/code/mark.ts';
import type { ExerciseTask } from '../../grader/marking/code/task.ts';
import type { TaskMark } from '../../grader/marking/code/task-mark.ts';
import { runWalled, TimeLimitError } from '../runner/walled/run-walled.ts';

/** Marks as the command line does, but runs the answer in the walled worker. */
export async function markInWorker(
  task: ExerciseTask,
  answer: string,
  signal: AbortSignal,
): Promise<TaskMark> {
  const { default: script } = await import('./marking-worker.ts?script');
  return markTask(task, answer, async (job) => {
    try {
      return await runWalled<JobResult>(script, job, { signal, timeLimitMs: JOB_TIMEOUT_MS });
    } catch (error) {
      signal.throwIfAborted();
      const lost =
        error instanceof TimeLimitError
          ? `the worker that ran it was still busy after ${JOB_TIMEOUT_MS / 1000} s`
          : `the worker that ran it broke down (${(error as Error).message})`;
      return { lost };
    }
  });
}
