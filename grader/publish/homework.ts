/** Whatever students get as homework is made here, from a list of what may be shown. */

import { type Comment, parse } from 'acorn';
import { handedOut } from '../../loop/core/program.ts';
import { InputError } from '../common/input-error.ts';
import { loadTask } from '../evidence/load-task.ts';
import type { CodeTask } from '../marking/code/task.ts';
import type { Exercise } from '../marking/exercise.ts';
import type { HomeworkExercise } from '../marking/homework.ts';

/** Hints stay behind, since nothing tells a nudge from the answer. So do decoys and the tier. */
export function homeworkOf(exercise: Exercise): HomeworkExercise {
  const { id, title, lesson, position, difficulty, prompt, points, node } = exercise;
  const question = { id, title, lesson, position, difficulty, prompt, points, node };
  if (exercise.kind === 'predict') {
    return { ...question, kind: 'predict', program: handedOut(exercise.program) };
  }
  const task = loadTask(exercise.folder, exercise.kind, 'visible');
  const shown = task.kind === 'schedule' ? task : { ...task, harness: shownHarness(task, id) };
  return { ...question, kind: exercise.kind, task: shown };
}

/** A harness goes out only to run a visible case, and without its author's comments. */
function shownHarness({ harness, cases }: CodeTask, id: string): string {
  if (cases.length === 0) return 'load();';
  return parseHarness(harness, id).reduceRight((text, { start, end, value }) => {
    return text.slice(0, start) + (value.replace(/[^\n]/g, '') || ' ') + text.slice(end);
  }, harness);
}

/** Refuses a harness that does not parse, and otherwise returns its comments. */
export function parseHarness(harness: string, id: string): Comment[] {
  const comments: Comment[] = [];
  try {
    parse(harness, { ecmaVersion: 'latest', sourceType: 'commonjs', onComment: comments });
  } catch (error) {
    throw new InputError(`The harness of ${id} does not parse: ${(error as Error).message}.`);
  }
  return comments;
}
