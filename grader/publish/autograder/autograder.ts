/** An autograder holds looplab and what answers are marked against, and no solution. */

import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { OWNER_ONLY, writeWhole } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { refuseToReplaceWithin } from '../../common/own-files.ts';
import type { Note } from '../../common/terminal-text.ts';
import { loadCourse } from '../../course/course.ts';
import { type EvidenceOptions, evidenceSource } from '../../evidence/exercise-evidence.ts';
import type { Assignment } from '../../grading/assignment.ts';
import { findBases } from '../../grading/bases.ts';
import type { Gradebook } from '../../grading/gradebook.ts';
import { markWithBox } from '../../grading/mark-with-box.ts';
import { readRecord, recordOf } from '../../grading/record.ts';
import { selectExercises, withExerciseIds } from '../../grading/selection.ts';
import { studentsOf } from '../../grading/students.ts';
import { whoIsWho } from '../../grading/who-is-who.ts';
import { gradescopeResults } from '../../reports/gradescope-results.ts';
import { jsonPieces } from '../../reports/json.ts';
import { ExerciseNames } from '../../submissions/exercise-names.ts';
import { readSubmissions } from '../../submissions/read-submissions.ts';
import { packageFiles } from '../package-files.ts';
import { RUN_SCRIPT, SETUP_SCRIPT } from './scripts.ts';

/** A grading record that has no students yet. */
const KEY_NAME = 'key.json';

const UNIX = 3;
const EXECUTABLE = { os: UNIX, attrs: 0o100755 * 2 ** 16 };

export interface AutograderOptions extends EvidenceOptions {
  readonly out: string;
  readonly visibility: string;
  readonly allowPartialBox?: boolean;
}

export async function packAutograder(
  given: Assignment,
  options: AutograderOptions,
  note: Note,
): Promise<Gradebook> {
  const { out, visibility, allowPartialBox = false } = options;
  const { course: folder, ...flags } = given;
  const course = loadCourse(folder);
  refuseToReplaceWithin(out, [course.folder]);
  const assignment = withExerciseIds(flags, new ExerciseNames(course.exercises));
  const selected = selectExercises(course.exercises, assignment);
  const code = selected.find(({ kind }) => kind === 'fix' || kind === 'build');
  if (code && !allowPartialBox) {
    throw new InputError(
      `${code.id} runs students' code, and the autograder has no bubblewrap to contain it fully. Accept that with --allow-partial-box, or choose other exercises with --only.`,
    );
  }
  const { exercises, notes } = await findBases(selected, evidenceSource(options, note));
  const nobody = { students: [], overrides: [], problems: [], notes: [], lms: {} };
  const autograder = { visibility, allowPartialBox };
  const grading = { ...nobody, assignment, stated: assignment, exercises, autograder };
  const key = await markWithBox(grading, allowPartialBox, note);
  const zip = zipSync({
    'setup.sh': [strToU8(SETUP_SCRIPT), EXECUTABLE],
    run_autograder: [strToU8(RUN_SCRIPT), EXECUTABLE],
    [KEY_NAME]: strToU8(JSON.stringify(recordOf(key))),
    ...packageFiles({ withCourse: false }),
  });
  writeWhole(out, zip, { mode: OWNER_ONLY });
  for (const line of notes) note(line);
  return key;
}

export async function runAutograder(folder: string, note: Note): Promise<void> {
  const { grading } = readRecord(join(folder, 'source', KEY_NAME));
  const names = new ExerciseNames(grading.exercises);
  const submission = [join(folder, 'submission')];
  const { submissions } = await readSubmissions(submission, {
    names,
    columns: new Map(),
    student: 'student',
  });
  const exercises = grading.exercises.map(({ id }) => id);
  const students = studentsOf(whoIsWho(submissions).groups, { exercises, submissions });
  const book = await markWithBox(
    { ...grading, students },
    grading.autograder?.allowPartialBox,
    note,
  );
  writeWhole(join(folder, 'results', 'results.json'), jsonPieces(gradescopeResults(book), 0));
}
