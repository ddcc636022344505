import { join } from 'node:path';
import { OWNER_ONLY, writeWhole } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { refuseToReplaceWithin } from '../../common/own-files.ts';
import { plural } from '../../common/terminal-text.ts';
import { loadCourse } from '../../course/course.ts';
import type { EvidenceOptions } from '../../evidence/exercise-evidence.ts';
import { findBases } from '../../grading/bases.ts';
import { readRecord, recordOf } from '../../grading/record.ts';
import { selectExercises, withExerciseIds } from '../../grading/selection.ts';
import { studentsOf } from '../../grading/students.ts';
import { whoIsWho } from '../../grading/who-is-who.ts';
import { autograderZip, KEY_NAME } from '../../publish/autograder/autograder.ts';
import { gradescopeResults } from '../../reports/gradescope-results.ts';
import { jsonPieces } from '../../reports/json.ts';
import { ExerciseNames } from '../../submissions/exercise-names.ts';
import { readSubmissions } from '../../submissions/read-submissions.ts';
import { type AssignmentOptions, assignmentFromFlags } from '../assignment-options.ts';
import { note, print } from '../output.ts';
import { type BoxOptions, markWithBox, watchedEvidence } from './grade.ts';

interface Options extends AssignmentOptions, EvidenceOptions, BoxOptions {
  readonly out: string;
  readonly visibility: string;
}

export async function packAutograder(options: Options): Promise<void> {
  const { out, visibility, allowPartialBox = false } = options;
  const course = loadCourse(options.exercises);
  refuseToReplaceWithin(out, [course.folder]);
  const { course: _, ...flags } = assignmentFromFlags(options);
  const assignment = withExerciseIds(flags, new ExerciseNames(course.exercises));
  const selected = selectExercises(course.exercises, assignment);
  const code = selected.find(({ kind }) => kind === 'fix' || kind === 'build');
  if (code && !allowPartialBox) {
    throw new InputError(
      `${code.id} runs students' code, and the autograder has no bubblewrap to contain it fully. Accept that with --allow-partial-box, or choose other exercises with --only.`,
    );
  }
  const { exercises, notes } = await findBases(selected, watchedEvidence(options));
  const nobody = { students: [], overrides: [], problems: [], notes: [], lms: {} };
  const autograder = { visibility, allowPartialBox };
  const grading = { ...nobody, assignment, stated: assignment, exercises, autograder };
  const key = await markWithBox(grading, options);
  writeWhole(out, autograderZip(recordOf(key)), { mode: OWNER_ONLY });
  for (const line of notes) note(line);
  print(
    `Wrote ${out}, with ${plural(exercises.length, 'exercise')}. Upload it under Configure Autograder, and set the autograder's points to ${key.maxScore}.`,
  );
}

export async function runAutograder(folder: string): Promise<void> {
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
  const book = await markWithBox({ ...grading, students }, grading.autograder ?? {});
  writeWhole(join(folder, 'results', 'results.json'), jsonPieces(gradescopeResults(book), 0));
}
