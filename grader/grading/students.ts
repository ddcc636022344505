/** Settles who is in the class, and which of each student's submissions counts. */
import { InputError } from '../input-error.ts';
import type { Person } from '../submissions/roster.ts';
import {
  type Intake,
  type Submission,
  type SubmissionTime,
  studentKey,
} from '../submissions/submission.ts';
import { Directory } from './directory.ts';
import {
  type Answer,
  byId,
  type Grading,
  type LateSubmission,
  type Status,
  type Student,
} from './grading.ts';

export interface ClassRules {
  readonly exercises: readonly string[];
  readonly roster?: readonly Person[] | undefined;
  /** The last moment that is on time. */
  readonly due?: number | undefined;
}

type Gathered = Pick<Grading, 'students' | 'late' | 'problems' | 'notes'>;

export function gatherStudents(intake: Intake, { exercises, roster, due }: ClassRules): Gathered {
  const problems = [...intake.problems];
  const notes = [...intake.notes];
  const late: LateSubmission[] = [];
  const troubled = new Set(problems.map(({ student }) => student));
  const listed = new Set(roster);

  const students = [...groupByPerson(intake.submissions, roster ?? [], notes)].map(
    ([person, all]): Student => {
      const student = person.id;
      const enrolled = !roster || listed.has(person);
      if (!enrolled) {
        const cause = 'This student is not on the roster. Add them, or add this id to their row.';
        problems.push({ file: all[0]?.source ?? '', cause, student });
      }
      const onTime = all.filter((submission) => {
        if (due === undefined || !isLate(submission, due)) return true;
        const time = submission.flaggedLate ? undefined : submission.time;
        late.push({ student, file: submission.source, time: time?.written ?? null });
        return false;
      });
      const counted = latestOfEachSeries(onTime);
      if (onTime.length > 1) notes.push(describeResubmission(student, onTime, counted));
      const answers = exercises.map((id): Answer | null => {
        const source = counted.findLastIndex((submission) => submission.answers.has(id));
        const text = counted[source]?.answers.get(id);
        return text?.trim() ? { text, source } : null;
      });
      const lost = !answers.some(Boolean) && counted.some((one) => troubled.has(one.student));
      const status = statusOf(all.length, onTime.length, lost);
      const ids = all.flatMap((submission) => [submission.student, ...submission.aliases]);
      const aliases = [...new Set([...person.aliases, ...ids])].filter((id) => id !== student);
      const sources = counted.map(({ source }) => source);
      return { id: student, name: person.name, aliases, status, enrolled, sources, answers };
    },
  );

  notes.push(...timeNotes(intake.submissions, due), ...leftOutNote(intake.submissions, exercises));
  return { students: students.sort(byId), late, problems, notes };
}

function statusOf(handedIn: number, onTime: number, lost: boolean): Status {
  if (handedIn === 0) return 'absent';
  if (onTime === 0) return 'late';
  return lost ? 'unreadable' : 'submitted';
}

function groupByPerson(
  submissions: readonly Submission[],
  roster: readonly Person[],
  notes: string[],
): Map<Person, Submission[]> {
  const directory = new Directory(roster);
  const groups = new Map(roster.map((person): [Person, Submission[]] => [person, []]));
  const unlisted = new Map<string, Person>();
  const senders = submissions.map(({ student: id, name, aliases }) => ({ id, name, aliases }));
  const found = roster.length > 0 ? directory.findAll(senders) : [];
  for (const [index, submission] of submissions.entries()) {
    const { student: id, name, aliases } = submission;
    const person = found[index] ?? unlisted.get(studentKey(id)) ?? { id, name, aliases };
    if (!found[index]) unlisted.set(studentKey(id), person);
    const group = groups.get(person) ?? [];
    group.push(submission);
    groups.set(person, group);
  }
  notes.push(...directory.notes());
  return groups;
}

/** Canvas's word comes before the time in an export, which the student's own clock gave. */
function isLate({ time, flaggedLate, source }: Submission, due: number): boolean {
  if (flaggedLate !== undefined || !time) return flaggedLate ?? false;
  if (time.monthFirst > due !== time.dayFirst > due) throw unclearDate(source, time);
  return time.monthFirst > due;
}

/** Oldest first: by time where all have one, and otherwise in the order they were read. */
function latestOfEachSeries(submissions: readonly Submission[]): Submission[] {
  const timed = submissions.every(({ time }) => time);
  const [monthFirst = [], dayFirst = []] = (['monthFirst', 'dayFirst'] as const).map((reading) =>
    submissions
      .toSorted((a, b) => (timed ? (a.time?.[reading] ?? 0) - (b.time?.[reading] ?? 0) : 0))
      .filter(
        (one, index, all) => all.findLastIndex(({ series }) => series === one.series) === index,
      ),
  );
  const disputed = monthFirst.find((submission, index) => submission !== dayFirst[index]);
  if (disputed?.time) throw unclearDate(disputed.source, disputed.time);
  return monthFirst;
}

function unclearDate(source: string, { written }: SubmissionTime): InputError {
  return new InputError(
    `${source}: "${written}" could have the day or the month first, and a mark depends on it. Add --date-order dmy or --date-order mdy.`,
  );
}

function describeResubmission(
  student: string,
  all: readonly Submission[],
  counted: readonly Submission[],
): string {
  const name = ({ source, time }: Submission) => (time ? `${source} (${time.written})` : source);
  const basis = all.every(({ time }) => time) ? '' : ', going by their order';
  const rule = counted.length > 1 ? 'answer to each exercise counts' : 'counts';
  return `${student} submitted ${all.length} times; the latest ${rule}${basis}: ${counted.map(name).join(', then ')}.`;
}

function timeNotes(submissions: readonly Submission[], due: number | undefined): string[] {
  if (due === undefined) {
    const flagged = submissions
      .filter(({ flaggedLate }) => flaggedLate)
      .map(({ student }) => student);
    return flagged.length > 0
      ? [`Canvas marks these late, and they count unless you give --due: ${flagged.join(', ')}.`]
      : [];
  }
  const others = submissions.filter(({ flaggedLate }) => flaggedLate === undefined);
  const unknown = others.filter(({ time }) => !time).length;
  return [
    ...(others.length < submissions.length
      ? ["A Canvas download has no times, so Canvas's own LATE mark was used for --due."]
      : []),
    ...(unknown > 0
      ? [
          `Submissions with no time cannot be held to --due, and count as on time: ${unknown} of them.`,
        ]
      : []),
  ];
}

function leftOutNote(submissions: readonly Submission[], exercises: readonly string[]): string[] {
  const answered = new Set<string>();
  for (const { answers } of submissions) for (const id of answers.keys()) answered.add(id);
  for (const id of exercises) answered.delete(id);
  return answered.size > 0
    ? [`Answers to exercises outside this selection were not marked: ${[...answered].join(', ')}.`]
    : [];
}
