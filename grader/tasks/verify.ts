import type { Marker } from '../box/marker.ts';
import { starterOf, type TaskKind } from '../marking/code/task.ts';
import { loadSolution, loadTask } from './load.ts';

/** Proves that an exercise's starter fails and its solution passes. Returns what fell short. */
export async function verifyTask(
  folder: string,
  kind: TaskKind,
  marker: Marker,
): Promise<string[]> {
  const task = loadTask(folder, kind);
  const [starter, solution] = await Promise.all([
    marker.mark(task, starterOf(task)),
    marker.mark(task, loadSolution(folder)),
  ]);
  const failures: string[] = [];
  if (starter.verdict === 'correct') {
    failures.push('The starter already passes, so there is nothing to solve.');
  } else if (!starter.failure) {
    failures.push(`The starter must fail by running wrongly, and does not. ${starter.explanation}`);
  }
  if (solution.verdict !== 'correct') failures.push(`The solution fails. ${solution.explanation}`);
  return failures;
}
