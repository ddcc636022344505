import { loadCourse } from '../../course/course.ts';
import { evidencePathOf, readEvidence } from '../../evidence/evidence-file.ts';
import { answerKey } from '../answer-key.ts';
import { predictionMarker } from '../prediction/mark-prediction.ts';

/** Every `predict` exercise of the built-in course, ready to mark. */
export const PREDICTIONS = loadCourse()
  .exercises.filter((exercise) => exercise.kind === 'predict')
  .map((exercise) => {
    const { evidence } = readEvidence(evidencePathOf(exercise.programPath), exercise.program);
    const scope = { major: exercise.node };
    const { ordinary, race } = answerKey(evidence, scope);
    return { ...exercise, ordinary, race, mark: predictionMarker(evidence, scope, exercise) };
  });
