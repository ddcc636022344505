/** The instructor's own scores: a table of student, exercise, score and reason. */
import { InputError } from '../common/input-error.ts';
import { labelKey } from './exercise-names.ts';
import { isIdLabel, isNameLabel } from './identity-labels.ts';
import { dataRows, requireSheet } from './sheet.ts';
import type { Encodings } from './text.ts';

export interface OverrideRow {
  readonly source: string;
  readonly student: string;
  readonly exercise: string;
  /** Points, or a share of the exercise's points when `percent` is set. Null takes an override back. */
  readonly score: number | null;
  readonly percent: boolean;
  readonly reason: string;
}

const SCORE = /^\+?(\d*[.,]?\d+(?:e[+-]?\d+)?)\s*(%)?$/i;

function columnsOf(row: readonly string[]): number[] {
  const keys = row.map(labelKey);
  return [
    keys.findIndex(keys.some(isIdLabel) ? isIdLabel : isNameLabel),
    keys.findIndex((key) => /^exercise( id)?$/.test(key)),
    keys.findIndex((key) => /^(score|points)$/.test(key)),
    keys.findIndex((key) => /^(reason|comment)$/.test(key)),
  ];
}

export async function readOverrides(path: string, encodings?: Encodings): Promise<OverrideRow[]> {
  const sheet = await requireSheet(
    path,
    (row) => (columnsOf(row).includes(-1) ? 0 : 1),
    'It needs the columns student, exercise, score and reason.',
    encodings,
  );
  const header = sheet.rows[sheet.header] ?? [];
  const columns = columnsOf(header);
  return dataRows(sheet).map(({ number, cells }) => {
    const source = `${path}, row ${number}`;
    if (cells.slice(header.length).some((cell) => cell.trim() !== '')) {
      throw new InputError(
        `${source} has more cells than the header. Put quotes round a score or a reason that holds a comma.`,
      );
    }
    const [student = '', exercise = '', score = '', reason = ''] = columns.map(
      (index) => cells[index]?.trim() ?? '',
    );
    const [, digits, percent] = SCORE.exec(score.normalize('NFKC')) ?? [];
    if (digits === undefined && labelKey(score) !== 'remove') {
      throw new InputError(
        `${source}: the score "${score}" is not a number of points. Write it as 0.5 or 50%, or "remove" to take an override back.`,
      );
    }
    if (!student) throw new InputError(`${source} names no student. Add their id.`);
    if (!reason && digits !== undefined) {
      throw new InputError(`${source} needs a reason, which the student is shown. Add one.`);
    }
    return {
      source,
      student,
      exercise,
      score: digits === undefined ? null : Number(digits.replace(',', '.')),
      percent: !!percent,
      reason,
    };
  });
}
