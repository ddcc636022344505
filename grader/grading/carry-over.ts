/** Brings the decisions in earlier records to a new grading of the same assignment. */

import { InputError } from '../common/input-error.ts';
import { present } from '../common/lists.ts';
import { plural } from '../common/terminal-text.ts';
import { labelKey } from '../submissions/exercise-names.ts';
import type { Person } from '../submissions/roster.ts';
import { type Problem, studentKey } from '../submissions/submission.ts';
import { readDeadline } from '../submissions/times.ts';
import { AMENDABLE, type Assignment, amended, withAmendments } from './assignment.ts';
import { Directory } from './directory.ts';
import type { Decisions, Grading, Student } from './grading.ts';
import { joinedOverrides, standingOverrides } from './overrides.ts';
import { readRecord } from './record.ts';

export interface RecordHistory {
  /** Paths of records, newest first. Those in one list were current at the same time. */
  readonly records: readonly (readonly string[])[];
  /** Records that are only to be mentioned, if they are of the same assignment. */
  readonly aside?: readonly string[];
  /** The assignment is the results folder's own file, which already has every amendment. */
  readonly isCurrent?: boolean;
  /** Flags only add extensions and matches, whereas a file can also leave one out. */
  readonly isFromFlags?: boolean;
}

/** The notes and problems are about this run alone, and no record keeps them. */
export interface Decided {
  readonly grading: Grading;
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
}

/** The student of this grading whom a person in an earlier record has become. */
type Successor = (person: Person) => Student | undefined;

interface Earlier extends Decisions {
  readonly path: string;
  readonly people: readonly Person[];
  readonly isSame: boolean;
}

export function carryOver(grading: Grading, history: RecordHistory): Decided {
  let directory: Directory<Student> | undefined;
  const successor: Successor = (person) => {
    directory ??= new Directory(grading.students);
    return successorOf(person, directory);
  };
  const open = (path: string, problems: Problem[] = []) =>
    decisionsIn(path, grading, successor, problems);
  const problems: Problem[] = [];
  const passedOver: string[] = [];
  for (const [index, paths] of history.records.entries()) {
    const read = paths.flatMap((path) => open(path, problems) ?? []);
    const found = read.filter(({ isSame }) => isSame);
    const [newest] = found;
    if (newest) {
      const others = otherSections(grading, found, history.records.slice(index + 1), successor);
      const next = withEarlier(grading, [...found, ...others], newest, history, successor);
      return { grading: next, problems, notes: describeCarried(grading, newest, next) };
    }
    const other = read.find((earlier) => countOverrides(earlier) > 0);
    if (other && index === 0) {
      const title = other.knownAs === undefined ? '' : ` ("${other.knownAs}")`;
      passedOver.push(
        `${other.path} is of another assignment${title}, so its overrides were not applied. If it is the same one, rename that with regrade --assignment TITLE.`,
      );
    }
  }
  const aside = history.aside?.find((path) => open(path)?.isSame);
  if (aside !== undefined) {
    passedOver.push(
      `${aside} has overrides or changes for this assignment, which were not applied. To keep them, regrade it with the same --out, and then grade again.`,
    );
  }
  return { grading, notes: passedOver, problems };
}

/** A section that was graded by itself has its overrides in an older record than the newest. */
function otherSections(
  now: Grading,
  found: readonly Earlier[],
  older: RecordHistory['records'],
  successor: Successor,
): Earlier[] {
  const unseen = new Set(now.students);
  /** Ticks off a record's people. Returns the ids of those whom no newer record had. */
  const see = ({ people }: Earlier) =>
    people.flatMap((person) => {
      const student = successor(person);
      return student && unseen.delete(student) ? person.id : [];
    });
  found.forEach(see);
  const others: Earlier[] = [];
  for (const path of older.flat()) {
    const earlier = unseen.size > 0 ? decisionsIn(path, now, successor, []) : undefined;
    if (!earlier?.isSame) continue;
    const ids = new Set(see(earlier));
    const overrides = earlier.overrides.filter(({ student }) => ids.has(student));
    if (overrides.length > 0) others.push({ ...earlier, overrides });
  }
  return others;
}

function withEarlier(
  grading: Grading,
  found: readonly Earlier[],
  newest: Earlier,
  { isCurrent, isFromFlags }: RecordHistory,
  successor: Successor,
): Grading {
  const byId = new Map(found.flatMap(({ people }) => people).map((person) => [person.id, person]));
  const renamed = (id: string) => successor(byId.get(id) ?? { id, aliases: [] })?.id ?? id;
  const overrides = found
    .toReversed()
    .map((earlier) => earlier.overrides.map((one) => ({ ...one, student: renamed(one.student) })))
    .reduce(joinedOverrides);
  const { extensions, matches, due } = newest.stated;
  const restated = (now: Assignment): Assignment => ({
    ...(isFromFlags ? amended({ extensions, matches }, now) : now),
    ...(due &&
      now.due &&
      readDeadline(due, newest.stated) === readDeadline(now.due, now) && { due }),
  });
  return {
    ...grading,
    assignment: isCurrent
      ? grading.assignment
      : withAmendments(restated(grading.assignment), newest.stated, newest.assignment),
    stated: isCurrent ? newest.stated : restated(grading.stated),
    knownAs: newest.knownAs,
    overrides: joinedOverrides(overrides, grading.overrides),
  };
}

function decisionsIn(
  path: string,
  now: Grading,
  successor: Successor,
  problems: Problem[],
): Earlier | undefined {
  try {
    const { grading } = readRecord(path);
    const { assignment, stated, overrides, students } = grading;
    const people = students.map(({ id, name, aliases }) => ({ id, name, aliases }));
    const isSame = isSameAssignment(grading, now, successor);
    return { path, assignment, stated, overrides, people, isSame, knownAs: titleOf(grading) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = `An earlier record cannot be read, so any overrides in it were not kept. ${error.message}`;
    problems.push({ file: path, cause });
    return undefined;
  }
}

const titleOf = ({ assignment, knownAs }: Decisions): string | undefined =>
  assignment.title ?? knownAs;

/** A later download may have more students, and with `answered` other exercises. */
function isSameAssignment(earlier: Grading, now: Grading, successor: Successor): boolean {
  // Canvas puts the assignment's number after its title.
  const [before, first, after] = [titleOf(earlier), earlier.stated.title, titleOf(now)].map(
    (title) => title && labelKey(title.replace(/\(\d{3,}\)\s*$/, '')),
  );
  if (before && after && before !== after && first !== after) return false;
  const shared = earlier.exercises.filter(({ id }) =>
    now.exercises.some((other) => other.id === id),
  );
  const fewer = Math.min(earlier.exercises.length, now.exercises.length);
  if (shared.length <= fewer / 2 && !(before && after)) return false;
  const known = earlier.students.filter(successor);
  return known.length >= Math.min(earlier.students.length, now.students.length) / 2;
}

/** A roster that is given only later calls the same people by other ids. */
function successorOf({ id, aliases }: Person, directory: Directory<Student>): Student | undefined {
  const isTheirs = (student?: Student) =>
    student && [student.id, ...student.aliases].some((one) => studentKey(one) === studentKey(id));
  const direct = directory.find(id);
  if (isTheirs(direct)) return direct;
  return [id, ...aliases]
    .map((value) => directory.withId({ kind: 'typed', value }))
    .find((found) => found.length === 1)?.[0];
}

function countOverrides({ overrides }: Decisions): number {
  return [...standingOverrides(overrides).values()].reduce((total, own) => total + own.size, 0);
}

function describeCarried(given: Grading, earlier: Earlier, next: Grading): string[] {
  const shown = ({ assignment }: Decisions, field: keyof Assignment) =>
    JSON.stringify(assignment[field]) ?? 'unset';
  const differing = (one: Decisions) =>
    AMENDABLE.filter((field) => shown(one, field) !== shown(next, field));
  const added = countOverrides(next) - countOverrides(given);
  const kept = [
    ...(added > 0 ? [plural(added, 'override')] : []),
    ...differing(given).map((field) => `${field} ${shown(next, field)}`),
  ];
  const changed = differing(earlier).map(
    (field) => `${field} was ${shown(earlier, field)}, and is ${shown(next, field)}`,
  );
  return present(
    kept.length > 0 && `Kept from ${earlier.path}: ${kept.join('; ')}.`,
    changed.length > 0 && `Changed since ${earlier.path}: ${changed.join('; ')}.`,
  );
}
