import { programsOf } from '../../grader/course/programs.ts';
import type { Evidence } from '../../grader/marking/evidence.ts';
import type { Exercise } from '../../grader/marking/exercise.ts';
import { DEFAULT_MAJOR } from '../../loop/core/profile/versions.ts';
import { loadRecorded } from '../evidence/recorded.ts';

export const majorOfExercise = ({ node }: Exercise): number => node ?? DEFAULT_MAJOR;

/** One for each of its programs that real Node runs. A `fix` has none. */
export function evidenceFor(exercise: Exercise): Evidence[] {
  return programsOf(exercise).map(
    (path) => loadRecorded(path, [majorOfExercise(exercise)]).evidence,
  );
}
