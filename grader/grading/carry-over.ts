/** Brings the decisions in earlier records to a new grading of the same assignment. */
import { InputError } from '../input-error.ts';
import { labelKey } from '../submissions/exercise-names.ts';
import type { Person } from '../submissions/roster.ts';
import { type Problem, studentKey } from '../submissions/submission.ts';
import { AMENDABLE, withAmendments } from './assignment.ts';
import { Directory } from './directory.ts';
import type { Decisions, Grading, Student } from './grading.ts';
import { joinedOverrides, standingOverrides } from './overrides.ts';
import { readRecord } from './record.ts';

export interface History {
  /** Paths of records, newest first. Those in one list were current at the same time. */
  readonly records: readonly (readonly string[])[];
  /** The assignment was given as the results folder has it, so it holds every amendment itself. */
  readonly isCurrent: boolean;
}

export interface Carried {
  readonly grading: Grading;
  readonly notes: string[];
  readonly problems: Problem[];
}

interface Earlier extends Decisions {
  readonly path: string;
  readonly people: readonly Person[];
}

export function carryOver(grading: Grading, { records, isCurrent }: History): Carried {
  const problems: Problem[] = [];
  for (const paths of records) {
    const found = paths.flatMap((path) => decisionsIn(path, grading, problems) ?? []);
    const [newest] = found;
    if (!newest) continue;
    const renamed = renamer(
      grading.students,
      found.flatMap(({ people }) => people),
    );
    const overrides = found
      .toReversed()
      .map((earlier) => earlier.overrides.map((one) => ({ ...one, student: renamed(one.student) })))
      .reduce(joinedOverrides);
    const assignment = isCurrent
      ? grading.assignment
      : withAmendments(grading.assignment, newest.stated, newest.assignment);
    const next = {
      ...grading,
      assignment,
      stated: isCurrent ? newest.stated : grading.stated,
      overrides: joinedOverrides(overrides, grading.overrides),
    };
    const kept = describeKept(grading, next);
    return { grading: next, notes: kept ? [`Kept from ${newest.path}: ${kept}.`] : [], problems };
  }
  return { grading, notes: [], problems };
}

function decisionsIn(path: string, now: Grading, problems: Problem[]): Earlier | undefined {
  try {
    const { grading } = readRecord(path);
    if (!isSameAssignment(grading, now)) return undefined;
    const { assignment, stated, overrides, students } = grading;
    const people = students.map(({ id, name, aliases }) => ({ id, name, aliases }));
    return { path, assignment, stated, overrides, people };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = `An earlier record cannot be read, so any overrides in it were not kept. ${error.message}`;
    problems.push({ file: path, cause });
    return undefined;
  }
}

/** A later download may have more students, and with `answered` other exercises. */
function isSameAssignment(earlier: Grading, now: Grading): boolean {
  const [before, after] = [earlier, now].map(
    ({ assignment: { title } }) => title && labelKey(title),
  );
  if (before && after && before !== after && labelKey(earlier.stated.title ?? '') !== after)
    return false;
  const shared = earlier.exercises.filter(({ id }) =>
    now.exercises.some((other) => other.id === id),
  );
  const fewer = Math.min(earlier.exercises.length, now.exercises.length);
  if (shared.length <= fewer / 2 && !(before && after)) return false;
  const directory = new Directory(now.students);
  const known = earlier.students.filter((student) => successorOf(student, directory));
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

function renamer(students: readonly Student[], people: readonly Person[]): (id: string) => string {
  const directory = new Directory(students);
  const byId = new Map(people.map((person) => [person.id, person]));
  return (id) => successorOf(byId.get(id) ?? { id, aliases: [] }, directory)?.id ?? id;
}

function describeKept(given: Grading, next: Grading): string {
  const count = ({ overrides }: Grading) =>
    [...standingOverrides(overrides).values()].reduce((total, own) => total + own.size, 0);
  const added = count(next) - count(given);
  const changed = AMENDABLE.flatMap((field) => {
    const [before, after] = [given, next].map(({ assignment }) =>
      JSON.stringify(assignment[field]),
    );
    return before === after ? [] : `${field} ${after ?? 'unset'}`;
  });
  return [...(added > 0 ? [`${added} override${added === 1 ? '' : 's'}`] : []), ...changed].join(
    '; ',
  );
}
