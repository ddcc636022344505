/** Turns people's submissions into students, each with all their attempts. */

import { InputError } from '../common/input-error.ts';
import { present } from '../common/lists.ts';
import type { WorksheetEntry } from '../submissions/moodle-worksheet.ts';
import { isFilled } from '../submissions/sheet.ts';
import { type Problem, type Submission, studentKey } from '../submissions/submission.ts';
import { readTimes, type TimeChoices } from '../submissions/times.ts';
import { Directory } from './directory.ts';
import { type Attempt, byId, type Grading, type Group, type Student } from './grading.ts';
import { participantOf } from './moodle-download.ts';

export interface Gathering extends TimeChoices {
  readonly exercises: readonly string[];
  /** Every submission, in the order in which it was read. */
  readonly submissions: readonly Submission[];
  /** By participant, from Moodle's worksheet. */
  readonly worksheet?: ReadonlyMap<string, WorksheetEntry>;
}

export function studentsOf(groups: readonly Group[], gathering: Gathering): Student[] {
  const places = new Map(gathering.submissions.map((submission, place) => [submission, place]));
  const students = groups.map(({ identity, submissions }): Student => {
    const inOrder = submissions.toSorted((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
    const entryOf = (one: Submission) => gathering.worksheet?.get(participantOf(one) ?? '');
    const entry = inOrder.map(entryOf).find(Boolean);
    // All of an upload gets the worksheet's time, so the exports in it are put in order first.
    if (entry) inOrder.sort((a, b) => exportTime(a) - exportTime(b));
    const attempts = inOrder.map((one) => attemptOf(one, gathering.exercises, entryOf(one)));
    const [until] = entry?.extension ? readTimes([entry.extension], gathering) : [];
    return { ...identity, attempts, extension: until && until.monthFirst + 59_999 };
  });
  return students.sort(byId);
}

const exportTime = ({ time }: Submission): number => time?.monthFirst ?? Number.MAX_SAFE_INTEGER;

function attemptOf(
  { source, series, time, flaggedLate, unfinished, damaged, strayWork, ...read }: Submission,
  exercises: readonly string[],
  entry: WorksheetEntry | undefined,
): Attempt {
  const among = (ids: readonly string[] = []) => {
    const kept = ids.filter((id) => exercises.includes(id));
    return kept.length > 0 ? kept : undefined;
  };
  const troubles = [...read.troubles, ...worksheetTroubles(entry, source)];
  return {
    source,
    series,
    time: entry ? entry.time : time,
    flaggedLate: entry?.late || flaggedLate,
    fromCanvas: flaggedLate !== undefined || undefined,
    unfinished: unfinished || undefined,
    damaged: damaged || undefined,
    strayWork: strayWork || undefined,
    unread: among(read.unread),
    revealed: among(read.revealed),
    troubles: troubles.length > 0 ? troubles : undefined,
    answers: exercises.map((id) => {
      const text = read.answers.get(id);
      return text !== undefined && isFilled(text) ? text : null;
    }),
  };
}

function worksheetTroubles(entry: WorksheetEntry | undefined, file: string): Problem[] {
  const causes = present(
    entry?.draft && 'In Moodle this is a draft that was never submitted. It was marked as it is.',
    entry &&
      !entry.time &&
      !entry.written &&
      'The worksheet has no time for this submission. Download the worksheet again.',
    entry?.written &&
      !entry.time &&
      `The worksheet's time, ${JSON.stringify(entry.written)}, cannot be read. Download it with Moodle in English.`,
  );
  return causes.map((cause) => ({ file, cause }));
}

/** Moves work that was kept apart to whom the instructor says it belongs. */
export function withMatches(grading: Grading): Grading {
  let { students, overrides } = grading;
  for (const [apart, owner] of Object.entries(grading.assignment.matches ?? {})) {
    const moved = students.find(({ id }) => studentKey(id) === studentKey(apart));
    // It was moved before, or the row has been mended since.
    if (!moved) continue;
    const others = students.filter((student) => student !== moved);
    const target = new Directory(others).find(owner);
    const isOwnId = !target && moved.enrolled;
    if (!target && !isOwnId) {
      throw new InputError(
        `Cannot match ${apart} to ${owner}: this grading has no single student "${owner}". Use their id in the gradebook.`,
      );
    }
    const aliases = [...(target?.aliases ?? []), ...(moved.doubt ? [] : [moved.id])];
    const attempts = [...(target?.attempts ?? []), ...moved.attempts].sort(bySource);
    const merged = { ...(target ?? { ...moved, id: owner }), aliases, attempts, doubt: undefined };
    students = [...others.filter((student) => student !== target), merged].sort(byId);
    overrides = overrides.map((override) =>
      override.student === moved.id ? { ...override, student: merged.id } : override,
    );
  }
  return { ...grading, students, overrides };
}

const bySource = (a: Attempt, b: Attempt): number =>
  a.source.localeCompare(b.source, 'en', { numeric: true });

/** Whoever is not known for certain. They are listed until the instructor matches them. */
export function identityProblems({ id, doubt, enrolled, attempts }: Student): Problem[] {
  if (enrolled && !doubt) return [];
  const remedy = `If you know whose it is, add --match ${quoted(`${id}=STUDENT`)}.`;
  const cause = doubt
    ? `${doubt.cause} It was marked by itself, and goes to no LMS. ${remedy}`
    : `This student is not on the roster. ${remedy}`;
  const files = new Set(attempts.map(({ source }) => source));
  return [...files].map((file) => ({ file, cause, student: id }));
}

/** A student typed the id, and the instructor will paste it into a shell. */
function quoted(text: string): string {
  return /["$`\\!%]/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}
