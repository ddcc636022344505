/** Turns an exercise into what its page needs, while the site is built. */

import { loadTask } from '../../grader/evidence/load-task.ts';
import { sumOrders } from '../../grader/marking/evidence.ts';
import type { Exercise, PredictExercise } from '../../grader/marking/exercise.ts';
import type { Program } from '../../loop/core/program.ts';
import { loadRecorded, within } from '../evidence/recorded.ts';
import type { Brief, PredictionTask } from '../marking/brief.ts';
import { majorOfExercise } from './exercise-evidence.ts';
import { tilesOf } from './predict/tiles.ts';

/** `program` is the one that the page shows: to read, or to start from. */
export function prepare(exercise: Exercise): { task: Brief['task']; program: Program } {
  if (exercise.kind === 'predict')
    return { task: predictionTask(exercise), program: exercise.program };
  const task = loadTask(exercise.folder, exercise.kind);
  return { task, program: task.kind === 'schedule' ? task.program : task.starter };
}

function predictionTask(exercise: PredictExercise): PredictionTask {
  const { id, program, programPath, decoys } = exercise;
  const scope = { major: majorOfExercise(exercise) };
  const evidence = within(scope, loadRecorded(programPath, [scope.major]).evidence);
  const known = [
    ...sumOrders(evidence.recordings),
    ...evidence.models.flatMap(({ analysis }) => analysis.orders),
  ];
  const tiles = tilesOf({
    seed: id,
    source: program.source,
    orders: known.map(({ lines }) => lines),
    decoys,
  });
  return { kind: 'predict', tiles, evidence, scope, question: { program, decoys } };
}
