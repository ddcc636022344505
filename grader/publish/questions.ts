/** Chooses what a handout asks: a course's exercises, or puzzles of each student's own. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OWNER_ONLY, writeWhole } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import { refuseToReplaceWithin } from '../common/own-files.ts';
import type { Note } from '../common/terminal-text.ts';
import { loadCourse } from '../course/course.ts';
import type { EvidenceOptions } from '../evidence/exercise-evidence.ts';
import { evidenceSource } from '../evidence/exercise-evidence.ts';
import type { Assignment } from '../grading/assignment.ts';
import { findBases } from '../grading/bases.ts';
import type { Exam } from '../grading/exam.ts';
import { newExam, puzzlesFor, readExam } from '../grading/exam.ts';
import { describePerson } from '../grading/match.ts';
import { countedExercises, selectExercises, withExerciseIds } from '../grading/selection.ts';
import type { Exercise } from '../marking/exercise.ts';
import { fileNamer } from '../reports/feedback.ts';
import { ExerciseNames } from '../submissions/exercise-names.ts';
import { readRoster } from '../submissions/roster.ts';
import { prepareEncodings } from '../submissions/text.ts';
import { HANDOUT_FORMATS, questionOf } from './handout.ts';

export interface ExamRequest extends Pick<Exam, 'seed' | 'count' | 'topic' | 'difficulty'> {
  readonly roster: string;
  readonly out: string;
  readonly format?: keyof typeof HANDOUT_FORMATS;
  readonly title: string;
}

export async function questionsFor(
  assignment: Assignment,
  options: EvidenceOptions & { readonly out?: string },
  note: Note,
) {
  const course = loadCourse(assignment.course);
  if (options.out !== undefined) refuseToReplaceWithin(options.out, [course.folder]);
  const selected = chosenFrom(course.exercises, assignment);
  // Better to learn of a fragile program now than when marking it.
  const { exercises, notes } = await findBases(selected, evidenceSource(options, note));
  const questions = selected.map((exercise, index) => {
    const basis = exercises[index]?.basis;
    const major = basis && 'scope' in basis ? basis.scope.major : exercise.node;
    return questionOf({ ...exercise, node: major }, index);
  });
  return { questions, notes };
}

export async function writeExam(assignment: Assignment, request: ExamRequest) {
  const { seed, count, topic, difficulty, out, title, format = 'html' } = request;
  await prepareEncodings(assignment.encoding);
  const { people } = await readRoster(request.roster, assignment.encoding);
  const students = people.map(({ id, name, aliases }) => ({ id, name, aliases }));
  const exam = newExam({ seed, count, topic, difficulty, students });
  const [examPath, folder] = [join(out, 'exam.json'), join(out, 'handouts')];
  if (existsSync(examPath) && !extendsExam(exam, readExam(examPath))) {
    throw new InputError(
      `${examPath} belongs to other puzzles or other students, and grading them needs it. Choose another folder.`,
    );
  }
  const nameFor = fileNamer();
  const pages = students.map((student) => {
    const questions = chosenFrom(puzzlesFor(exam, student.id), assignment).map(questionOf);
    const text = HANDOUT_FORMATS[format]({ title, student: describePerson(student), questions });
    return { name: `${nameFor(student.id)}.${format === 'html' ? 'html' : 'txt'}`, text };
  });
  writeWhole(examPath, `${JSON.stringify(exam, null, 2)}\n`, { mode: OWNER_ONLY });
  for (const { name, text } of pages) writeWhole(join(folder, name), text);
  return { examPath, folder, count: pages.length };
}

function chosenFrom(course: readonly Exercise[], given: Assignment): Exercise[] {
  const assignment = withExerciseIds(given, new ExerciseNames(course));
  return countedExercises(selectExercises(course, assignment), assignment);
}

/** Students who enrol late can be added to an exam. */
function extendsExam({ students, ...details }: Exam, earlier: Exam): boolean {
  const ids = new Set(students.map(({ id }) => id));
  const fields = ['seed', 'count', 'topic', 'difficulty'] as const;
  return (
    fields.every((field) => details[field] === earlier[field]) &&
    earlier.students.every(({ id }) => ids.has(id))
  );
}
