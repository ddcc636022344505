import type { Task } from '../../../grader/marking/code/task.ts';
import type { Evidence, Scope } from '../../../grader/marking/evidence.ts';
import type { Question } from '../../../grader/marking/prediction.ts';

export interface PredictionTask {
  readonly kind: 'predict';
  readonly tiles: readonly string[];
  readonly evidence: Evidence;
  readonly scope: Scope;
  readonly question: Question;
}

/** What an exercise's page hands to its script. */
export interface Brief {
  readonly id: string;
  readonly task: PredictionTask | Task;
}
