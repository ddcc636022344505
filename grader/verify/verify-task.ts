import type { BoxMarker } from '../box/marker.ts';
import { loadSolution } from '../course/task-file.ts';
import { loadTask } from '../evidence/load-task.ts';
import { starterOf, type TaskKind } from '../marking/code/task.ts';
import type { TaskMark } from '../marking/code/task-mark.ts';
import { treeOf } from '../marking/code/to-script.ts';
import { loadSamples, type SampleAnswer } from './samples.ts';

/**
 * Proves that an exercise's starter fails, that its solution passes, and that each of its sample
 * answers gets its due. Returns what fell short.
 */
export async function verifyTask(
  folder: string,
  kind: TaskKind,
  marker: BoxMarker,
): Promise<string[]> {
  const task = loadTask(folder, kind);
  const flaw = task.kind === 'schedule' ? undefined : syntaxErrorIn(task.harness);
  if (flaw) return [`The harness does not parse: ${flaw}.`];
  const samples = loadSamples(folder);
  const [starter, solution, ...marks] = await Promise.all([
    marker.mark(task, starterOf(task)),
    marker.mark(task, loadSolution(folder)),
    ...samples.map(({ text }) => marker.mark(task, text)),
  ]);
  const failures: string[] = [];
  if (starter.verdict === 'correct') {
    failures.push('The starter already passes, so there is nothing to solve.');
  } else if (!starter.failure) {
    failures.push(`The starter must fail by running wrongly, and does not. ${starter.explanation}`);
  }
  if (solution.verdict !== 'correct') failures.push(`The solution fails. ${solution.explanation}`);
  return [...failures, ...samples.flatMap((sample, index) => faultOf(sample, marks[index]) ?? [])];
}

function syntaxErrorIn(harness: string): string | undefined {
  try {
    treeOf(harness, 'commonjs');
    return undefined;
  } catch (error) {
    return (error as SyntaxError).message;
  }
}

function faultOf({ name, isRight }: SampleAnswer, mark: TaskMark | undefined): string | undefined {
  if (isRight) {
    if (mark?.verdict === 'correct') return undefined;
    return `The right answer "${name}" does not pass. ${mark?.explanation}`;
  }
  if (mark?.verdict === 'correct')
    return `The wrong answer "${name}" passes. Add a case that it fails.`;
  if (mark?.failure) return undefined;
  return `The wrong answer "${name}" must fail by running wrongly, and does not. ${mark?.explanation}`;
}
