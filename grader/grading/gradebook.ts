/** From a grading to everyone's marks, with all that the instructor should know about them. */
import { InputError } from '../input-error.ts';
import type { Problem } from '../submissions/submission.ts';
import { isPrediction, marksFor, type TaskMarker, UNREAD } from './answer-marks.ts';
import {
  describeChoice,
  type LateSubmission,
  type Status,
  standingOf,
  timeNotes,
} from './attempts.ts';
import { Deadline } from './deadline.ts';
import { answerDigest } from './digest.ts';
import type { Grading, Override, Student } from './grading.ts';
import { standingOverrides, strayOverrides } from './overrides.ts';
import {
  type CountedExercise,
  isUnsettled,
  type MarkedAnswer,
  rounded,
  scoreStudent,
  sum,
} from './scoring.ts';
import { countedExercises } from './selection.ts';
import { identityProblems } from './students.ts';

export interface MarkedStudent {
  readonly student: Student;
  readonly status: Status;
  readonly score: number;
  readonly answers: readonly MarkedAnswer[];
}

export interface Gradebook {
  readonly grading: Grading;
  /** Those that count. */
  readonly exercises: readonly CountedExercise[];
  readonly maxScore: number;
  readonly students: readonly MarkedStudent[];
  readonly late: readonly LateSubmission[];
  /** Those of the grading, and those that marking found; likewise the notes. */
  readonly problems: readonly Problem[];
  readonly notes: readonly string[];
}

export async function markClass(
  grading: Grading,
  markTask: TaskMarker,
  isWanted: (student: Student) => boolean = () => true,
): Promise<Gradebook> {
  const { assignment } = grading;
  const deadline = new Deadline(grading);
  const standings = grading.students.filter(isWanted).map((student) => ({
    student,
    ...standingOf(student, deadline, assignment),
  }));
  const candidates = standings.flatMap((standing) => standing.candidates);
  const exercises = await Promise.all(
    countedExercises(grading.exercises, assignment).map(async (exercise) => {
      const texts = new Set<string>();
      for (const { attempt } of candidates) texts.add(attempt.answers[exercise.place] ?? '');
      texts.delete('');
      return { ...exercise, marks: await marksFor(exercise, texts, markTask) };
    }),
  );
  if (exercises.length === 0) throw new InputError('Every exercise is dropped. Keep at least one.');

  const overrides = standingOverrides(grading.overrides);
  const disputed = new Set(grading.students.flatMap(({ doubt }) => doubt?.candidates ?? []));
  const problems = [...grading.problems, ...deadline.problems];
  const notes = [...grading.notes];
  const students = standings.map((standing): MarkedStudent => {
    const { student, candidates, valid, status } = standing;
    const own = overrides.get(student.id);
    const { answers, counted } = scoreStudent(student, candidates, exercises, own, assignment);
    const marked = {
      student,
      answers,
      status: status === 'absent' && disputed.has(student.id) ? 'disputed' : status,
      score: sum(answers.map(({ score }) => score)),
    } as const;
    problems.push(...identityProblems(student), ...standing.problems, ...problemsOf(marked, own));
    notes.push(...describeChoice(student, valid, counted, assignment.attempt), ...notesOn(marked));
    return marked;
  });
  return {
    grading: withTiedOverrides(grading, students),
    exercises,
    students,
    maxScore: sum(exercises.map(({ points }) => points)),
    late: standings.flatMap(({ late }) => late),
    problems: [...problems, ...strayOverrides(grading)],
    notes: [...notes, ...timeNotes(grading, deadline), ...decisionNotes(grading)],
  };
}

/** Whether they have work that counts, or a score from the instructor. */
export function isMarked({ status, answers }: MarkedStudent): boolean {
  return status === 'submitted' || answers.some(({ override }) => override);
}

/** Whether there is a mark to upload. Nobody is given a zero for work that was not seen. */
export function hasMark(marked: MarkedStudent): boolean {
  return isMarked(marked) && !marked.student.doubt && !marked.answers.some(isUnsettled);
}

export function percentOf(score: number, maxScore: number): number {
  return maxScore === 0 ? 100 : rounded((100 * score) / maxScore);
}

/** Ties each new override to the answer that it was just applied to. */
function withTiedOverrides(grading: Grading, students: readonly MarkedStudent[]): Grading {
  if (grading.overrides.every(({ answer }) => answer)) return grading;
  const answersOf = new Map(students.map(({ student, answers }) => [student.id, answers]));
  const overrides = grading.overrides.map((override) => {
    const marked = answersOf
      .get(override.student)
      ?.find(({ exercise }) => exercise.id === override.exercise);
    return override.answer || !marked
      ? override
      : { ...override, answer: answerDigest(marked.answer?.text) };
  });
  return { ...grading, overrides };
}

const UNTIL_SETTLED =
  'It is unmarked, and no LMS gets a mark for this student, until an override settles it.';

function problemsOf(
  { student: { id: student, attempts }, answers }: MarkedStudent,
  overrides: ReadonlyMap<string, Override> | undefined,
): Problem[] {
  const problems: Problem[] = attempts.flatMap(({ troubles = [] }) =>
    troubles.map(({ file, cause, exercise }) => {
      const lost = answers.filter(
        (one) => one.mark === UNREAD && (exercise ?? one.exercise.id) === one.exercise.id,
      );
      const open = lost.filter(isUnsettled).map((one) => one.exercise.id);
      const which = exercise
        ? ''
        : ` It may answer ${open.slice(0, 5).join(', ')}${open.length > 5 ? ' and more' : ''}.`;
      return {
        file,
        cause: open.length > 0 ? `${cause}${which} ${UNTIL_SETTLED}` : cause,
        student,
        exercise,
      };
    }),
  );
  for (const marked of answers) {
    const { exercise, answer, mark, override } = marked;
    const report = (cause: string) =>
      problems.push({
        file: answer?.source ?? 'the overrides',
        cause,
        student,
        exercise: exercise.id,
      });
    if (answer && isUnsettled(marked)) report(`${mark.doubt ?? mark.explanation} ${UNTIL_SETTLED}`);
    const lapsed = !override && overrides?.get(exercise.id);
    if (lapsed) {
      report(
        `The override (${lapsed.reason}) was given for another answer than the one that now counts, so it was not applied. Give it again with regrade, or set its score to "remove".`,
      );
    }
  }
  return problems;
}

function notesOn({ student: { id }, answers }: MarkedStudent): string[] {
  const notes: string[] = [];
  const revealed: string[] = [];
  for (const { exercise, answer, mark } of answers) {
    if (isPrediction(mark) && mark.note) notes.push(`${id}, ${exercise.id}: ${mark.note}`);
    if (answer?.revealed) revealed.push(exercise.id);
  }
  if (revealed.length > 0) {
    notes.push(
      `${id} had the answer revealed on the site before giving theirs, which was marked as usual: ${revealed.join(', ')}.`,
    );
  }
  return notes;
}

function decisionNotes({ assignment: { dropped = [], matches = {} } }: Grading): string[] {
  const matched = Object.entries(matches).map(([apart, owner]) => `${apart} as ${owner}`);
  return [
    ...(dropped.length > 0 ? [`Dropped, and so counted for nobody: ${dropped.join(', ')}.`] : []),
    ...(matched.length > 0 ? [`Matched on your word: ${matched.join(', ')}.`] : []),
  ];
}
