/** From the files that an instructor names to a grading that is ready to be marked. */
import { loadCourse } from '../course/course.ts';
import { programHash } from '../course/program-file.ts';
import { InputError } from '../input-error.ts';
import type { Exercise } from '../marking/exercise.ts';
import type { EvidenceSource } from '../runs/exercise-evidence.ts';
import { ExerciseNames, labelKey } from '../submissions/exercise-names.ts';
import { readSubmissions } from '../submissions/read-submissions.ts';
import { readRoster } from '../submissions/roster.ts';
import type { Intake } from '../submissions/submission.ts';
import { type DateOrder, readDeadline } from '../submissions/times.ts';
import { withOverrides } from './apply-overrides.ts';
import { findBases, withOwnPuzzles, withoutBasis } from './bases.ts';
import { type Exam, puzzlesFor, readExam } from './exam.ts';
import type { Grading, Shard } from './grading.ts';
import { type Selection, selectExercises } from './selection.ts';
import { shardOf } from './shards.ts';
import { gatherStudents } from './students.ts';

export interface GradingRequest extends Selection {
  readonly exercises?: string;
  readonly exam?: string;
  readonly answered?: boolean;
  readonly allOrNothing?: boolean;
  readonly roster?: string;
  readonly overrides?: string;
  readonly due?: string;
  readonly dateOrder?: DateOrder;
  /** Each is `HEADER=ID`. */
  readonly column?: readonly string[];
  readonly studentColumn?: string;
  readonly student?: string;
  readonly shard?: Omit<Shard, 'run'>;
}

/** `skip` holds absolute paths that are not submissions, wherever they are found. */
export async function prepareGrading(
  paths: readonly string[],
  request: GradingRequest,
  source: EvidenceSource,
  skip: ReadonlySet<string>,
): Promise<Grading> {
  const exam = request.exam === undefined ? undefined : readExam(request.exam);
  const course = exam ? puzzlesFor(exam, '') : loadCourse(request.exercises).exercises;
  const selected = selectExercises(course, request);
  const due = request.due === undefined ? undefined : readDeadline(request.due, request.dateOrder);
  const roster = request.roster === undefined ? exam?.students : await readRoster(request.roster);

  const names = new ExerciseNames(course, selected);
  const columns = chosenColumns(request.column ?? [], names);
  const intake = await readSubmissions(paths, { ...request, names, columns, skip });
  requireSubmissions(intake);
  const offered = new Set(intake.submissions.flatMap(({ answers }) => [...answers.keys()]));
  const exercises = request.answered ? selected.filter(({ id }) => offered.has(id)) : selected;
  if (exercises.length === 0)
    throw new InputError('No exercise was answered, so --answered leaves none to mark.');

  const gathered = gatherStudents(intake, {
    exercises: exercises.map(({ id }) => id),
    roster,
    due,
  });
  const whole = await withOverrides(
    {
      ...gathered,
      options: { submissions: paths, ...request },
      allOrNothing: request.allOrNothing ?? false,
      exercises: exercises.map(withoutBasis),
      overrides: [],
      notes: [...gathered.notes, ...unansweredNote(exercises, offered)],
    },
    request.overrides,
  );
  const part = (grading: Grading) =>
    request.shard ? shardOf(grading, request.shard, exercises.map(contentOf)) : grading;
  if (exam) return withPuzzles(part(withoutStrangers(whole, exam)), exam, source);

  const isAnswered = (index: number) => whole.students.some(({ answers }) => answers[index]);
  const bases = await findBases(exercises, source, isAnswered);
  return part({ ...whole, exercises: bases.exercises, notes: [...bases.notes, ...whole.notes] });
}

function contentOf(exercise: Exercise): string {
  return exercise.kind === 'predict' ? programHash(exercise.program) : exercise.kind;
}

function chosenColumns(entries: readonly string[], names: ExerciseNames): Map<string, string> {
  return new Map(
    entries.map((entry) => {
      const [, header = '', id] = /^(.+)=([^=]+)$/s.exec(entry) ?? [];
      if (id === undefined) throw new InputError(`--column "${entry}": write it as "HEADER=ID".`);
      return [labelKey(header), names.require(id.trim(), '--column').id];
    }),
  );
}

function requireSubmissions({ submissions, problems }: Intake): void {
  if (submissions.length > 0) return;
  const causes = problems.slice(0, 20).map(({ file, cause }) => `\n  ${file}: ${cause}`);
  throw new InputError(`No submission could be read.${causes.join('')}`);
}

function unansweredNote(exercises: readonly Exercise[], offered: ReadonlySet<string>): string[] {
  const count = exercises.filter(({ id }) => !offered.has(id)).length;
  return count > 0
    ? [
        `No submission has ${count} of the ${exercises.length} exercises, which count as missing. To leave them out, add --answered, --lesson or --only.`,
      ]
    : [];
}

/** Someone who had no handout has no puzzles, so their answers cannot be marked. */
function withoutStrangers(grading: Grading, exam: Exam): Grading {
  const examined = new Set(exam.students.map(({ id }) => id));
  const problems = [...grading.problems];
  const students = grading.students.map((student) => {
    const id = [student.id, ...student.aliases].find((one) => examined.has(one));
    if (id !== undefined || student.status !== 'submitted') return student;
    const cause =
      'No handout was made for this id, so the answers were not marked. Correct the id.';
    problems.push({ file: student.sources[0] ?? '', cause, student: student.id });
    return { ...student, status: 'unreadable' as const, answers: student.answers.map(() => null) };
  });
  return { ...grading, students, problems };
}

async function withPuzzles(grading: Grading, exam: Exam, source: EvidenceSource): Promise<Grading> {
  const examined = new Set(exam.students.map(({ id }) => id));
  const students = grading.students.map((student) => {
    const id = [student.id, ...student.aliases].find((one) => examined.has(one));
    const own = id === undefined ? [] : puzzlesFor(exam, id);
    const puzzles = grading.exercises.map((exercise) =>
      own.find((puzzle) => puzzle.id === exercise.id),
    );
    return withOwnPuzzles(student, puzzles, source);
  });
  return { ...grading, students: await Promise.all(students) };
}
