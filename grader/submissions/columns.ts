/** Works out what each column of a table of answers is for. */
import { InputError } from '../common/input-error.ts';
import { type AnswerChoices, answerColumns, exerciseOf } from './answer-columns.ts';
import { type Column, describeColumn, headerKey, isPlaceholder, mostly } from './column.ts';
import { labelKey } from './exercise-names.ts';
import { type IdentityColumns, identityColumns } from './identity-columns.ts';
import { headOf, isIdLabel, isNameLabel } from './identity-labels.ts';
import { isQuizBookkeeping, type MoodleQuiz, moodleQuizIn } from './moodle-quiz.ts';
import { isFilled } from './sheet.ts';
import { hasClock, readTime } from './times.ts';

export interface ColumnChoices extends AnswerChoices {
  readonly studentColumn?: string;
}

export interface TableLayout extends IdentityColumns {
  readonly times: readonly Column[];
  /** Says whether an attempt was finished. */
  readonly status: Column | undefined;
  readonly quiz: MoodleQuiz | undefined;
  readonly answers: ReadonlyMap<string, Column>;
  /** What a form adds of its own accord, and what is about an answer without being one. */
  readonly bookkeeping: readonly Column[];
  readonly unknown: readonly Column[];
}

export const NO_EXERCISE =
  'Head each column with an exercise\'s id or title, or give --column "HEADER=ID". Is --exercises the right course?';

const TIME_LABEL =
  /^(time ?stamp|completion time|completed|last modified( time)?|submitted( at| on)?|submission (time|date)|date|time)$/;
const STATUS_LABEL = /^(status|state)$/;
/** What forms ask beside their questions. */
const SMALL_TALK =
  /^i (confirm|agree|declare|understand)\b|^(any |other )*(comments|questions|remarks)\b|^how (confident|sure|long|hard|difficult)\b/;
const FORM_LABEL =
  /^(start time|total (score|points)|score|quiz feedback|grade posted time|section( (sis )?id)?|attempt|n (in)?correct)$/;

export function headerScore(row: readonly string[], choices: ColumnChoices): number {
  const filled = row.filter(isFilled);
  if (filled.length < 2) return 0;
  const exercises = new Set(filled.flatMap((label) => exerciseOf(label, choices)?.id ?? []));
  const isKnown = (key: string) =>
    isIdLabel(key) ||
    isNameLabel(key) ||
    TIME_LABEL.test(key) ||
    key === labelKey(choices.studentColumn ?? '');
  return exercises.size + 2 * filled.map(headOf).filter((key) => key && isKnown(key)).length;
}

export function layOut(columns: readonly Column[], choices: ColumnChoices): TableLayout {
  const { answers, companions } = answerColumns(columns, choices);
  if (answers.size === 0) {
    const headers = columns.slice(0, 12).map(describeColumn).join(', ');
    throw new InputError(`No column matches an exercise; there are ${headers}. ${NO_EXERCISE}`);
  }
  const answered = new Set(answers.values());
  const rest = columns.filter((column) => !answered.has(column) && column.values.length > 0);
  const quiz = moodleQuizIn(columns);
  const times = timeColumns(rest);
  const status = rest.find((column) => STATUS_LABEL.test(headerKey(column)));
  const rowNumber = columns.find((column) => isRowNumber(column, columns));
  const isBookkeeping = (column: Column) =>
    column === status ||
    companions.includes(column) ||
    FORM_LABEL.test(headerKey(column)) ||
    SMALL_TALK.test(headerKey(column)) ||
    (quiz !== undefined && isQuizBookkeeping(column, columns)) ||
    column.values.every(isPlaceholder) ||
    holdsTimes(column) ||
    // Google's total, in any language.
    column.values.every((value) => /^[\d.,-]+ \/ [\d.,]+$/.test(value.trim())) ||
    column === rowNumber;
  const candidates = rest.filter((column) => !times.includes(column) && !isBookkeeping(column));
  const firstTime = times[0]?.index ?? Number.POSITIVE_INFINITY;
  const identity = identityColumns(candidates, {
    chosen: chosenColumn(columns, choices.studentColumn),
    afterTimes: columns[firstTime + 1],
    // In any language, Microsoft has the name after the email, and Moodle opens with both parts.
    usualName: rowNumber
      ? columns.slice(rowNumber.index + 4, rowNumber.index + 5)
      : quiz?.maximum
        ? columns.slice(0, 2)
        : [],
  });
  const used = [...identity.ids, ...identity.name, ...identity.sharedByAll, ...times];
  const unused = rest.filter((column) => !used.some(({ index }) => index === column.index));
  const bookkeeping = unused.filter(isBookkeeping);
  const unknown = unused.filter(
    (column) => !bookkeeping.includes(column) && !identity.aboutOthers.includes(column),
  );
  return { ...identity, times, status, quiz, answers, bookkeeping, unknown };
}

function chosenColumn(columns: readonly Column[], header: string | undefined): Column | undefined {
  if (header === undefined) return undefined;
  const column = columns.find((one) => headerKey(one) === labelKey(header));
  if (!column) throw new InputError(`No column is headed "${header}". Check --student-column.`);
  return column;
}

/** Headers are localised, so where none is known the cells decide. A start precedes its end. */
function timeColumns(columns: readonly Column[]): Column[] {
  const labelled = columns.filter(
    (column) =>
      TIME_LABEL.test(headerKey(column)) && (headerKey(column) !== 'completed' || isEnd(column)),
  );
  if (labelled.length > 0) return labelled;
  return columns.filter(holdsTimes).slice(0, 2).slice(-1);
}

const isEnd = (column: Column): boolean => holdsTimes(column) || column.values.every(isPlaceholder);

/** A time that cannot be read is still a time, and its row then has a problem. */
function holdsTimes({ values }: Column): boolean {
  return mostly(
    values,
    (value) => hasClock(value) && (/\b20\d\d\b/.test(value) || readTime(value) !== undefined),
  );
}

/** Microsoft Forms numbers its rows in a first column, called ID, before its two times. */
function isRowNumber(column: Column, columns: readonly Column[]): boolean {
  const isCount = column.index === 0 && column.values.every((value) => /^\d{1,4}$/.test(value));
  if (headerKey(column) !== 'id' && (!isCount || isIdLabel(headerKey(column)))) return false;
  const next = columns.slice(column.index + 1, column.index + 3);
  const isTime = (other: Column) => holdsTimes(other) || / time$/.test(headerKey(other));
  return next.length === 2 && next.every(isTime);
}
