/** Works out what each column of a table of answers is for. */
import { InputError } from '../input-error.ts';
import { type ExerciseNames, labelKey } from './exercise-names.ts';
import { isFilled } from './sheet.ts';
import { hasClock, readTime } from './times.ts';

export interface ColumnChoices {
  readonly names: ExerciseNames;
  /** Exercise ids, by the `labelKey` of a header. */
  readonly columns: ReadonlyMap<string, string>;
  readonly studentColumn?: string;
}

export interface Column {
  readonly index: number;
  readonly label: string;
  /** Its cells that hold something. */
  readonly values: readonly string[];
}

export interface Layout {
  /** Best first: a row's id is the first of these that it fills, or else its name. */
  readonly ids: readonly Column[];
  /** The whole name, or its parts. */
  readonly name: readonly Column[];
  readonly times: readonly Column[];
  readonly answers: ReadonlyMap<string, Column>;
  /** What a form adds of its own accord. */
  readonly bookkeeping: readonly Column[];
  readonly unknown: readonly Column[];
}

/** A form may ask for it in a sentence. */
const asked = (what: string) => new RegExp(`^((what (is|s)|(please )?enter) )?(your )?(${what})$`);

/** Headers of a column that tells students apart, best first, as `labelKey` gives them. */
export const ID_LABELS = [
  /^(student|learner)$/,
  asked('(student |school |university )?e ?mail( address)?'),
  asked('(github )?user ?name|(sis )?login( id)?|net ?id|user'),
  asked(
    '(student|learner|(sis )?user|roll|matriculation) ?(id|number|no)|(student )?id number|sid',
  ),
  asked('id|identifier|sis id'),
];
export const NAME_LABEL = asked('(student |full )?name');
export const NAME_PARTS = [asked('(first|given) ?name'), asked('(last|family) ?name|surname')];
const TIME_LABEL =
  /^(time ?stamp|completion time|last modified( time)?|submitted( at| on)?|submission (time|date)|date|time)$/;
const FORM_LABEL =
  /^(start time|total (score|points)|score|quiz feedback|grade posted time|section( (sis )?id)?|attempt|n (in)?correct)$/;
/** As Google, Microsoft and a Canvas quiz head them. */
const PER_QUESTION_LABEL = /\[(score|feedback)\]\s*$|^(points|feedback) - |^\d+\.0$/i;

export function isAnonymous(id: string): boolean {
  return /^(anonymous|anonym|anonyme|anónimo|anoniem)?$/i.test(id.trim());
}

export function headerScore(row: readonly string[], choices: ColumnChoices): number {
  const filled = row.filter(isFilled);
  if (filled.length < 2) return 0;
  const exercises = new Set(filled.flatMap((label) => exerciseOf(label, choices)?.id ?? []));
  const isKnown = (key: string) =>
    [...ID_LABELS, NAME_LABEL, ...NAME_PARTS, TIME_LABEL].some((pattern) => pattern.test(key)) ||
    key === labelKey(choices.studentColumn ?? '');
  return exercises.size + 2 * filled.map(labelKey).filter((key) => key && isKnown(key)).length;
}

export function layOut(columns: readonly Column[], choices: ColumnChoices): Layout {
  const answers = answerColumns(columns, choices);
  const answered = new Set(answers.values());
  const rest = columns.filter((column) => !answered.has(column) && column.values.length > 0);
  const times = timeColumns(rest);
  const isBookkeeping = (column: Column) =>
    FORM_LABEL.test(labelKey(column.label)) ||
    PER_QUESTION_LABEL.test(column.label) ||
    column.values.every(isAnonymous) ||
    // Microsoft Forms numbers its rows in a column called ID, before its two times.
    (labelKey(column.label) === 'id' && isRowNumber(column, columns));
  const candidates = rest.filter((column) => !times.includes(column) && !isBookkeeping(column));
  const name = nameColumns(candidates);
  const ids = idColumns(candidates, choices.studentColumn, columns);
  if (ids.length + name.length === 0 && answers.size > 0)
    ids.push(...soleCandidate(candidates, columns));
  const unused = rest.filter((column) => ![...ids, ...times, ...name].includes(column));
  const bookkeeping = unused.filter((column) => isBookkeeping(column) || holdsTimes(column));
  const unknown = unused.filter((column) => !bookkeeping.includes(column));
  return { ids, name, times, answers, bookkeeping, unknown };
}

function exerciseOf(label: string, { names, columns }: ColumnChoices) {
  const chosen = columns.get(labelKey(label));
  if (chosen !== undefined) return { id: chosen, strength: 3 };
  if (PER_QUESTION_LABEL.test(label)) return undefined;
  const exact = names.exactly(label.trim().replace(/\.(txt|[cm]?js|ts)$/i, ''));
  if (exact) return { id: exact.id, strength: 2 };
  const partial = names.within(label);
  return partial && { id: partial.id, strength: 1 };
}

function answerColumns(columns: readonly Column[], choices: ColumnChoices): Map<string, Column> {
  const matches = columns
    .flatMap((column) => {
      const match = exerciseOf(column.label, choices);
      return match ? [{ column, ...match }] : [];
    })
    .sort((a, b) => b.strength - a.strength || b.column.values.length - a.column.values.length);
  const best = new Map<string, (typeof matches)[number]>();
  for (const match of matches) {
    const rival = best.get(match.id);
    if (!rival) best.set(match.id, match);
    else if (rival.strength === match.strength && match.column.values.length > 0) {
      throw new InputError(
        `Columns ${describeColumn(rival.column)} and ${describeColumn(match.column)} both look like answers to ${match.id}. Rename or delete one.`,
      );
    }
  }
  return new Map([...best].map(([id, { column }]) => [id, column]));
}

function nameColumns(candidates: readonly Column[]): Column[] {
  const headed = (pattern: RegExp) =>
    candidates.find(({ label }) => pattern.test(labelKey(label))) ?? [];
  const whole = [NAME_LABEL].flatMap(headed);
  return whole.length > 0 ? whole : NAME_PARTS.flatMap(headed);
}

function idColumns(
  candidates: readonly Column[],
  chosen: string | undefined,
  all: readonly Column[],
): Column[] {
  const labelled = ID_LABELS.map((pattern) =>
    candidates.filter(({ label }) => pattern.test(labelKey(label))),
  );
  const emails = candidates.filter(({ values }) =>
    mostly(values, (id) => /^\S+@\S+$/.test(id.trim())),
  );
  // A Student column that holds names may hold one name twice.
  const holdsNames = ({ values }: Column) => mostly(values, (id) => /\S\s+\S/.test(id));
  const found = [...(labelled[0] ?? []), ...(labelled[1] ?? []), ...emails, ...labelled.flat()];
  const ids = [...found.filter((c) => !holdsNames(c)), ...found];
  if (chosen !== undefined) {
    const column = all.find(({ label }) => labelKey(label) === labelKey(chosen));
    if (!column) throw new InputError(`No column is headed "${chosen}". Check --student-column.`);
    ids.unshift(column);
  }
  return [...new Set(ids)];
}

/** Where no header says who a row is, the one column that is left over must. */
function soleCandidate(candidates: readonly Column[], all: readonly Column[]): Column[] {
  const unexplained = candidates.filter((column) => !holdsTimes(column));
  if (unexplained.length === 1 || all.every(({ values }) => values.length === 0))
    return unexplained;
  throw new InputError('No column clearly identifies the student. Name it with --student-column.');
}

/** Headers are localised, so where none is known the cells decide. A start precedes its end. */
function timeColumns(columns: readonly Column[]): Column[] {
  const labelled = columns.filter(({ label }) => TIME_LABEL.test(labelKey(label)));
  if (labelled.length > 0) return labelled;
  return columns.filter(holdsTimes).slice(0, 2).slice(-1);
}

function holdsTimes({ values }: Column): boolean {
  return mostly(values, (value) => hasClock(value) && readTime(value) !== undefined);
}

function isRowNumber(column: Column, columns: readonly Column[]): boolean {
  const next = columns.slice(column.index + 1, column.index + 3);
  const isTime = (other: Column) => holdsTimes(other) || / time$/.test(labelKey(other.label));
  return next.length === 2 && next.every(isTime);
}

function mostly(values: readonly string[], test: (value: string) => boolean): boolean {
  const sample = values.slice(0, 50);
  return sample.filter(test).length > sample.length / 2;
}

export function describeColumn({ label, index }: Column): string {
  return isFilled(label) ? JSON.stringify(label.trim()) : `number ${index + 1} (no header)`;
}
