/** A class list: the instructor's own, a Canvas gradebook, or Moodle's participants or worksheet. */
import { InputError } from '../input-error.ts';
import { ID_LABELS, NAME_LABEL, NAME_PARTS } from './columns.ts';
import { labelKey } from './exercise-names.ts';
import { dataRows, isFilled, requireSheet, type Sheet } from './sheet.ts';
import { studentKey } from './submission.ts';

export interface Person {
  readonly id: string;
  readonly name?: string | undefined;
  /** Every other id that they go by. */
  readonly aliases: readonly string[];
}

const OTHER_ID = /\b(id|username|login|e ?mail|alias)\b/;

export async function readRoster(path: string): Promise<Person[]> {
  const expected = 'A roster needs a column headed student, id, email or username.';
  const sheet = await requireSheet(path, rosterScore, expected);
  const people = peopleIn(sheet);
  const seen = new Map<string, number>();
  for (const { person, row } of people) {
    const earlier = seen.get(studentKey(person.id));
    if (earlier !== undefined) {
      throw new InputError(
        `${path}: rows ${earlier} and ${row} are both ${person.id}. Remove one.`,
      );
    }
    seen.set(studentKey(person.id), row);
  }
  if (people.length === 0) throw new InputError(`${path} lists no students. ${expected}`);
  return people.map(({ person }) => person);
}

function rosterScore(row: readonly string[]): number {
  const isKnown = (key: string) =>
    [...ID_LABELS, NAME_LABEL, ...NAME_PARTS].some((label) => label.test(key));
  return row.map(labelKey).filter(isKnown).length;
}

/** Canvas heads its names Student, and always has ID next and Section further on. */
export function isCanvasHeader(row: readonly string[]): boolean {
  const keys = row.map(labelKey).filter(Boolean);
  return /^(student|lastname,firstname),id,(.*,)?section(,|$)/.test(keys.join());
}

/** `row` is the number that a spreadsheet shows. */
export function peopleIn(sheet: Sheet): { person: Person; row: number }[] {
  const header = sheet.rows[sheet.header] ?? [];
  const keys = header.map(labelKey);
  const columns = (pattern: RegExp) =>
    keys.flatMap((key, index) => (pattern.test(key) ? index : []));
  const canvas = isCanvasHeader(header);
  const names = columns(canvas ? /^student$/ : NAME_LABEL).slice(0, 1);
  const nameColumns = names.length > 0 ? names : NAME_PARTS.flatMap(columns);
  const idColumns = [...ID_LABELS, OTHER_ID].flatMap(columns).filter((i) => !names.includes(i));
  // In Canvas, whatever follows Section is an assignment, whatever its title.
  const identifying = idColumns.filter((index) => !canvas || index < keys.indexOf('section'));

  return dataRows(sheet).flatMap(({ number, cells }) => {
    const read = (indexes: readonly number[]) =>
      indexes.map((index) => cells[index]?.trim() ?? '').filter(isFilled);
    const name = read(nameColumns).join(' ') || undefined;
    const [id = name, ...aliases] = new Set(read(identifying));
    if (canvas && (read(identifying).length === 0 || name === 'Student, Test')) return [];
    if (id === undefined) {
      throw new InputError(`Row ${number} of ${sheet.source} names no student. Fill in the id.`);
    }
    return [{ person: { id, name, aliases }, row: number }];
  });
}
