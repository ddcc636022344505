/** Finds the columns that say who a row is from. */
import { InputError } from '../common/input-error.ts';
import { type Column, describeColumn, isPlaceholder, mostly } from './column.ts';
import { labelKey } from './exercise-names.ts';
import {
  headOf,
  ID_LABELS,
  isAboutSomebodyElse,
  isFullName,
  isIdLabel,
  isNameLabel,
  mayBeFormsOwnEmail,
  nameColumns,
  saysOnlyEmail,
  wasAsked,
} from './identity-labels.ts';
import { isEmail, studentKey } from './submission.ts';

export interface IdColumn extends Column {
  readonly kind: string;
  readonly vouched: boolean;
}

export interface IdentityColumns {
  /** Best first: a row is called by the first of these that it fills, or else by its name. */
  readonly ids: readonly IdColumn[];
  /** The whole name, or its parts. */
  readonly name: readonly Column[];
  /** They name somebody, but not the student. */
  readonly aboutOthers: readonly Column[];
  /** Their header suggests an id or a name, but every row says the same. */
  readonly sharedByAll: readonly Column[];
}

export interface IdentityClues {
  /** What `--student-column` names. */
  readonly chosen: Column | undefined;
  /** The column that follows a form's times, where a form puts the email that it collects. */
  readonly afterTimes: Column | undefined;
  /** Where the product that made the table puts the name. */
  readonly usualName?: readonly Column[];
}

const headKey = ({ label }: Column) => headOf(label);
const holdsEmails = ({ values }: Column) => mostly(values, (id) => isEmail(id.trim()));
const holdsNames = ({ values }: Column) => mostly(values, isFullName);
const isOneLine = ({ values }: Column) => !mostly(values, (value) => value.includes('\n'));
const isLabelled = (column: Column) => isIdLabel(headKey(column)) || isNameLabel(headKey(column));

export function identityColumns(
  candidates: readonly Column[],
  { chosen, afterTimes, usualName = [] }: IdentityClues,
): IdentityColumns {
  const own = candidates.filter((column) => !isAboutSomebodyElse(headKey(column)));
  const [students = [], ...labelled] = ID_LABELS.map((label) =>
    own.filter((column) => label.test(headKey(column))),
  );
  const isFormsOwn = (column: Column) =>
    column === afterTimes || (usualName.length > 1 && column.index <= 3);
  const emails = own.filter(
    (column) =>
      holdsEmails(column) &&
      (isLabelled(column) ||
        saysOnlyEmail(headKey(column)) ||
        (isFormsOwn(column) && mayBeFormsOwnEmail(headKey(column)))),
  );
  // A Student column may hold names, and two students may have one name.
  const byName = students.filter((column) => column !== chosen && holdsNames(column));
  let name = nameColumns(own, headKey).filter((column) => !emails.includes(column));
  if (name.length === 0) name = byName.slice(0, 1);
  if (name.length === 0) {
    name = usualName.filter(
      (column) =>
        own.includes(column) && !holdsEmails(column) && !isLabelled(column) && isOneLine(column),
    );
  }
  let ids = [...new Set([chosen ?? [], students, emails, ...labelled].flat())].filter(
    (column) => !byName.includes(column),
  );
  if (ids.length + name.length === 0) ids = [soleCandidate(own)];

  const sharedByAll = [...ids, ...(name.length === 1 ? name : [])].filter((column) =>
    makesOneStudent(column, [...ids, ...name], { chosen, afterTimes }),
  );
  const isKept = (column: Column) => !sharedByAll.includes(column);
  [ids, name] = [ids.filter(isKept), name.filter(isKept)];
  const refused = sharedByAll.find((column) => column === chosen || ids.length + name.length === 0);
  if (refused) {
    throw new InputError(
      `${describeSharedColumn(refused)} Name the right column with --student-column. If the rows are all one student's, add a column with their name.`,
    );
  }
  const email = ids.find(holdsEmails);
  return {
    ids: ids.map((column) => ({
      ...column,
      kind: column === email ? 'email' : `column ${labelKey(column.label)}`,
      vouched: column === email && !wasAsked(labelKey(column.label)),
    })),
    name,
    sharedByAll,
    aboutOthers: candidates.filter(
      (column) =>
        ![...ids, ...name, ...sharedByAll].includes(column) &&
        (holdsEmails(column) || byName.includes(column) || isOneLineAboutOthers(column)),
    ),
  };
}

/** It was not taken for the student's email or name, and yet it might be. */
export function mayIdentify(column: Column): boolean {
  const isLikeName = (text: string) =>
    /^(?:[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*,?(?: |$)){1,5}/u.test(text.trim());
  const isShort = (text: string) => text.length < 60 && !text.includes('\n');
  return (
    holdsEmails(column) ||
    /name/.test(headKey(column)) ||
    mostly(column.values, (text) => isShort(text) && isLikeName(text))
  );
}

export function describeSharedColumn(column: Column): string {
  return `Column ${describeColumn(column)} says ${JSON.stringify(column.values[0]?.trim())} in every row, so it would make the class one student.`;
}

function isOneLineAboutOthers(column: Column): boolean {
  const key = headKey(column);
  return isAboutSomebodyElse(key) && key.split(' ').length <= 6 && isOneLine(column);
}

/** Where no header says who a row is, the one column that is left over must. */
function soleCandidate([only, other]: readonly Column[]): Column {
  if (only && !other && (!holdsEmails(only) || headKey(only).split(' ').length <= 4)) return only;
  throw new InputError('No column clearly identifies the student. Name it with --student-column.');
}

/** More attempts than one student is likely to make, with a form's times and without. */
const MANY_ROWS = { timed: 6, untimed: 4 };

function makesOneStudent(
  column: Column,
  identities: readonly Column[],
  { afterTimes }: IdentityClues,
): boolean {
  const filled = ({ values }: Column) => values.filter((value) => !isPlaceholder(value));
  const people = (one: Column) => new Set(filled(one).map(studentKey)).size;
  const rows = filled(column).length;
  if (rows < 2 || people(column) > 1) return false;
  const others = identities.filter((other) => other !== column).map(people);
  const isOwn = isLabelled(column) || saysOnlyEmail(headKey(column));
  // Two people under one id are more likely a slip, which is settled row by row.
  if (others.length > 0) return Math.min(rows, Math.max(...others)) > (isOwn ? 2 : 1);
  return !isOwn || rows >= (afterTimes ? MANY_ROWS.timed : MANY_ROWS.untimed);
}
