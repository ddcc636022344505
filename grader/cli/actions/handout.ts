import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OWNER_ONLY, writeWhole } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { refuseToReplaceWithin } from '../../common/own-files.ts';
import { plural } from '../../common/terminal-text.ts';
import { loadCourse } from '../../course/course.ts';
import type { EvidenceOptions } from '../../evidence/exercise-evidence.ts';
import { findBases } from '../../grading/bases.ts';
import { type Exam, newExam, puzzlesFor, readExam } from '../../grading/exam.ts';
import { countedExercises, selectExercises, withExerciseIds } from '../../grading/selection.ts';
import type { Exercise } from '../../marking/exercise.ts';
import { handoutPage, handoutText, questionOf } from '../../publish/handout.ts';
import { fileNamer } from '../../reports/feedback.ts';
import { ExerciseNames } from '../../submissions/exercise-names.ts';
import { readRoster } from '../../submissions/roster.ts';
import { prepareEncodings } from '../../submissions/text.ts';
import { type AssignmentOptions, assignmentFromFlags } from '../assignment-options.ts';
import { note, print } from '../output.ts';
import { watchedEvidence } from './grade.ts';

interface Options
  extends AssignmentOptions,
    EvidenceOptions,
    Pick<Exam, 'count' | 'topic' | 'difficulty'> {
  readonly out?: string;
  readonly format?: 'text' | 'html';
  readonly title: string;
  readonly seed?: string;
}

export async function handout(options: Options): Promise<void> {
  const { seed, roster, out, title } = options;
  if (seed !== undefined || roster !== undefined) {
    if (seed && roster && out) return examHandouts({ ...options, seed, roster, out });
    throw new InputError('Puzzles for each student need all of --seed, --roster and --out.');
  }
  const course = loadCourse(options.exercises);
  if (out !== undefined) refuseToReplaceWithin(out, [course.folder]);
  const selected = chosenFrom(course.exercises, options);
  // Better to learn of a fragile program now than when marking it.
  const { exercises, notes } = await findBases(selected, watchedEvidence(options));
  const questions = selected.map((exercise, index) => {
    const basis = exercises[index]?.basis;
    const major = basis && 'scope' in basis ? basis.scope.major : exercise.node;
    return questionOf({ ...exercise, node: major }, index);
  });
  const format = options.format ?? (/\.html?$/i.test(out ?? '') ? 'html' : 'text');
  const text = (format === 'html' ? handoutPage : handoutText)({ title, questions });
  if (out === undefined) print(text.trimEnd());
  else writeWhole(out, text);
  for (const line of notes) note(line);
  if (out !== undefined) note(`Wrote ${plural(questions.length, 'question')} to ${out}.`);
}

async function examHandouts(
  options: Options & Record<'seed' | 'roster' | 'out', string>,
): Promise<void> {
  const { seed, count, topic, difficulty, out, title, format = 'html' } = options;
  await prepareEncodings(options.encoding);
  const { people } = await readRoster(options.roster, options.encoding);
  const exam = newExam({
    seed,
    count,
    topic,
    difficulty,
    students: people.map(({ id, name, aliases }) => ({ id, name, aliases })),
  });
  const examPath = join(out, 'exam.json');
  if (existsSync(examPath) && !extendsExam(exam, readExam(examPath))) {
    throw new InputError(
      `${examPath} belongs to other puzzles or other students, and grading them needs it. Choose another folder.`,
    );
  }
  const nameFor = fileNamer();
  const pages = exam.students.map(({ id, name }) => {
    const questions = chosenFrom(puzzlesFor(exam, id), options).map(questionOf);
    const student = name && name !== id ? `${name} (${id})` : id;
    const text = (format === 'html' ? handoutPage : handoutText)({ title, student, questions });
    return {
      path: join(out, 'handouts', `${nameFor(id)}.${format === 'html' ? 'html' : 'txt'}`),
      text,
    };
  });
  writeWhole(examPath, `${JSON.stringify(exam, null, 2)}\n`, { mode: OWNER_ONLY });
  for (const { path, text } of pages) writeWhole(path, text);
  print([
    `Wrote ${plural(pages.length, 'handout')} to ${join(out, 'handouts')}.`,
    `${examPath} holds the seed, so keep it to yourself. Mark with: looplab grade ANSWERS --exam ${examPath}`,
  ]);
}

function chosenFrom(course: readonly Exercise[], options: Options): Exercise[] {
  const assignment = withExerciseIds(assignmentFromFlags(options), new ExerciseNames(course));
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
