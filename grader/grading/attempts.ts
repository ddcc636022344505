/** Says which of a student's attempts may count, before any is marked. */
import { present } from '../common/lists.ts';
import { listNote } from '../common/terminal-text.ts';
import type { Problem } from '../submissions/submission.ts';
import type { Assignment } from './assignment.ts';
import { type Deadline, readingsOf, timeOfReceipt, unclearDate } from './deadline.ts';
import type { Attempt, Grading, Student } from './grading.ts';

/** Only a `submitted` student has a mark to upload; the rest are never zeroed in an LMS. */
export type Status = 'submitted' | 'absent' | 'late' | 'unreadable' | 'unfinished' | 'disputed';

export interface LateSubmission {
  readonly student: string;
  readonly file: string;
  /** As the file gives it; Canvas gives none. */
  readonly time: string | null;
  /** The share of its score that it loses: 1 if it does not count. */
  readonly penalty: number;
}

export interface ValidAttempt {
  readonly attempt: Attempt;
  readonly penalty: number;
}

export interface Standing {
  /** Oldest first. Where the latest counts, only the last of each series. */
  readonly candidates: readonly ValidAttempt[];
  /** How many attempts were finished, and in time to count. */
  readonly valid: number;
  readonly status: Status;
  readonly late: readonly LateSubmission[];
  readonly problems: readonly Problem[];
}

const holdsWork = ({ answers, unread, damaged }: Attempt): boolean =>
  Boolean(unread ?? damaged) || answers.some(Boolean);

export function standingOf(student: Student, deadline: Deadline, assignment: Assignment): Standing {
  const late: LateSubmission[] = [];
  const problems: Problem[] = [];
  const report = ({ source }: Attempt, cause: string) =>
    problems.push({ file: source, cause, student: student.id });
  const finished = student.attempts.filter(({ unfinished }) => !unfinished);
  // An attempt with nothing in it replaces nothing.
  const meant = finished.some(holdsWork)
    ? finished.filter((attempt) => holdsWork(attempt) || attempt.settled)
    : finished;
  const valid = meant.flatMap((attempt): ValidAttempt[] => {
    const lateness = deadline.latenessOf(student, attempt);
    if (!lateness) return [{ attempt, penalty: 0 }];
    const { penalty, unknown } = lateness;
    const time = timeOfReceipt(attempt)?.written ?? null;
    late.push({ student: student.id, file: attempt.source, time, penalty });
    if (unknown) {
      report(
        attempt,
        'It is late, and the download does not say by how much, so it was not counted. Set a flat penalty, or grant an extension.',
      );
    }
    return penalty < 1 ? [{ attempt, penalty }] : [];
  });
  const last = student.attempts.at(-1);
  if (last && finished.length === 0) {
    report(
      last,
      'The attempt was never finished, so it was not marked. Close it in the LMS, and download again.',
    );
  }
  const candidates = oldestFirst(valid, assignment);
  return { candidates, valid: valid.length, status: statusOf(student, valid), late, problems };
}

function statusOf({ attempts }: Student, valid: readonly ValidAttempt[]): Status {
  if (attempts.length === 0) return 'absent';
  if (attempts.every(({ unfinished }) => unfinished)) return 'unfinished';
  if (valid.length === 0) return 'late';
  const hasAnswer = valid.some(({ attempt }) => attempt.answers.some(Boolean));
  return !hasAnswer && valid.some(({ attempt }) => attempt.troubles) ? 'unreadable' : 'submitted';
}

/** By time where there is one, and otherwise in the order in which they were read. */
function oldestFirst(valid: readonly ValidAttempt[], { attempt: rule, dateOrder }: Assignment) {
  if (valid.length < 2) return valid;
  const [monthFirst = [], dayFirst = []] = [0, 1].map((reading) => {
    const at = ({ attempt: { time } }: ValidAttempt) =>
      (time && readingsOf(time, dateOrder)[reading]) ?? 0;
    // Those that have a time change places among themselves, and the rest stay where they are.
    const timed = valid.filter(({ attempt }) => attempt.time).sort((a, b) => at(a) - at(b));
    const sorted = valid.map((one) => (one.attempt.time && timed.shift()) ?? one);
    const lastOf = new Map(sorted.map((one) => [one.attempt.series, one]));
    return rule === 'best'
      ? sorted
      : sorted.filter((one) => lastOf.get(one.attempt.series) === one);
  });
  const disputed = monthFirst.find((one, index) => one !== dayFirst[index])?.attempt;
  if (disputed?.time && rule !== 'best') throw unclearDate(disputed.source, disputed.time);
  return monthFirst;
}

export function describeChoice(
  student: Student,
  valid: number,
  counted: readonly ValidAttempt[],
  rule = 'latest',
): string[] {
  if (student.attempts.some(({ settled }) => settled) || counted.length === 0) return [];
  const name = ({ attempt: { source, time } }: ValidAttempt) =>
    time ? `${source} (${time.written})` : source;
  const empty = student.attempts.filter((one) => one.unfinished || !holdsWork(one));
  const passedOver = empty.filter((one) => !counted.some(({ attempt }) => attempt === one));
  const basis =
    rule === 'best' || student.attempts.every(({ time }) => time) ? '' : ', going by their order';
  const what = counted.length > 1 ? 'answer to each exercise counts' : 'counts';
  return present(
    valid > 1 &&
      `${student.id} submitted ${valid} times; the ${rule} ${what}${basis}: ${counted.map(name).join(', then ')}.`,
    ...passedOver.map(
      ({ source, troubles }) =>
        !troubles && `${student.id} left ${source} unfinished or empty, so it replaces nothing.`,
    ),
  );
}

/** What the download could not tell about time. */
export function timeNotes({ students }: Grading, deadline: Deadline): string[] {
  const having = (test: (attempt: Attempt) => unknown) =>
    students
      .filter(({ attempts }) =>
        attempts.some((one) => !one.settled && !one.unfinished && test(one)),
      )
      .map(({ id }) => id);
  if (!deadline.isSet) {
    const flagged = having(({ flaggedLate }) => flaggedLate);
    return listNote('The LMS marks these late, and they count unless you give --due', flagged);
  }
  const untimed = having(({ time, fromCanvas }) => !time && !fromCanvas).length;
  const extended = students.filter(({ extension }) => extension !== undefined).map(({ id }) => id);
  return present(
    having(({ fromCanvas }) => fromCanvas).length > 0 &&
      "A Canvas download has no times, so Canvas's own LATE mark was used for the deadline, and any extension lifts it.",
    untimed > 0 &&
      `Submissions with no time cannot be held to the deadline, and count as on time: ${untimed} of them. A Moodle download has its times in the grading worksheet.`,
    ...listNote('Extensions granted in Moodle were honoured', extended),
  );
}
