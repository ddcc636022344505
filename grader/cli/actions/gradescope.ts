import { join } from 'node:path';
import { loadCourse } from '../../course/course.ts';
import { writeWhole } from '../../files.ts';
import { autograderZip, KEY_NAME } from '../../gradescope/autograder.ts';
import { findBases } from '../../grading/bases.ts';
import { readRecord, recordOf } from '../../grading/record.ts';
import { type Selection, selectExercises } from '../../grading/selection.ts';
import { gatherStudents } from '../../grading/students.ts';
import { InputError } from '../../input-error.ts';
import { gradescopeResults } from '../../reports/gradescope-results.ts';
import { jsonText } from '../../reports/json.ts';
import type { EvidenceOptions } from '../../runs/exercise-evidence.ts';
import { ExerciseNames } from '../../submissions/exercise-names.ts';
import { readSubmissions } from '../../submissions/read-submissions.ts';
import { note, plural, print } from '../output.ts';
import { refuseToReplaceWithin } from '../own-files.ts';
import { type BoxOptions, markWithBox, watchedEvidence } from './grade.ts';

interface Options extends Selection, EvidenceOptions, BoxOptions {
  readonly exercises?: string;
  readonly out: string;
  readonly visibility: string;
  readonly allOrNothing?: boolean;
}

export async function packAutograder(options: Options): Promise<void> {
  const { out, visibility, allowPartialBox, allOrNothing = false } = options;
  const course = loadCourse(options.exercises);
  refuseToReplaceWithin(out, [course.folder]);
  const selected = selectExercises(course.exercises, options);
  const code = selected.find(({ kind }) => kind === 'fix' || kind === 'build');
  if (code && !allowPartialBox) {
    throw new InputError(
      `${code.id} runs students' code, and the autograder has no bubblewrap to contain it fully. Accept that with --allow-partial-box, or choose other exercises with --only.`,
    );
  }
  const { exercises, notes } = await findBases(selected, watchedEvidence(options));
  const nobody = { students: [], overrides: [], late: [], problems: [], notes: [] };
  const grading = { ...nobody, exercises, allOrNothing, options: { visibility, allowPartialBox } };
  const key = await markWithBox(grading, options);
  writeWhole(out, autograderZip(recordOf(key)));
  for (const line of notes) note(line);
  print(
    `Wrote ${out}, with ${plural(exercises.length, 'exercise')}. Upload it under Configure Autograder, and set the autograder's points to ${key.maxScore}.`,
  );
}

export async function runAutograder(folder: string): Promise<void> {
  const { grading } = readRecord(join(folder, 'source', KEY_NAME));
  const names = new ExerciseNames(grading.exercises);
  const submission = [join(folder, 'submission')];
  const intake = await readSubmissions(submission, {
    names,
    columns: new Map(),
    student: 'student',
  });
  const gathered = gatherStudents(intake, { exercises: grading.exercises.map(({ id }) => id) });
  const allowPartialBox = grading.options.allowPartialBox === true;
  const book = await markWithBox({ ...grading, ...gathered }, { allowPartialBox });
  writeWhole(join(folder, 'results', 'results.json'), jsonText(gradescopeResults(book)));
}
