import { readFileSync } from 'node:fs';
import { loadCourse } from '../../course/course.ts';
import { answerKey } from '../answer-key.ts';
import { predictionMarker } from '../prediction.ts';

/** Every `predict` exercise of the built-in course, ready to mark. */
export const PREDICTIONS = loadCourse()
  .exercises.filter((exercise) => exercise.kind === 'predict')
  .map((exercise) => {
    const evidence = JSON.parse(readFileSync(`${exercise.programPath}.evidence.json`, 'utf8'));
    const scope = { major: exercise.node };
    const { ordinary, race } = answerKey(evidence, scope);
    return { ...exercise, ordinary, race, mark: predictionMarker(evidence, scope, exercise) };
  });
