import type { ExerciseTask } from '../../grader/marking/code/task.ts';
import type { Evidence, RunScope } from '../../grader/marking/evidence.ts';
import type { Question } from '../../grader/marking/prediction/mark-prediction.ts';

export interface PredictionTask {
  readonly kind: 'predict';
  readonly tiles: readonly string[];
  readonly evidence: Evidence;
  readonly scope: RunScope;
  readonly question: Question;
}

/** What an exercise's page hands to its script. */
export interface Brief {
  readonly id: string;
  readonly task: PredictionTask | ExerciseTask;
}
