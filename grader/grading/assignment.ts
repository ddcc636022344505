/** The instructor's decisions about one assignment. `grade`'s flags are shorthand for them. */

import * as z from 'zod';
import { InputError } from '../common/input-error.ts';
import { type Encodings, EVERY_FILE } from '../submissions/text.ts';
import { DATE_ORDERS } from '../submissions/times.ts';

export const ATTEMPT_RULES = ['latest', 'best'] as const;

// A file's every value is read as text, so that the id 007 stays 007.
const text = z.string().trim();
const word = text.toLowerCase();
const number = z
  .string('must be a number, such as 2.5')
  .trim()
  .regex(/^\d*[.,]?\d+$/, 'must be a number, such as 2.5')
  .transform((digits) => Number(digits.replace(',', '.')));
const list = z.union([z.array(text), text.transform((items) => items.split(/\s*,\s*/))]);
const table = <Value extends z.ZodType>(value: Value) =>
  z.record(z.string(), value, 'needs an indented "name: value" on each line');

/** Each field, as it is read from an assignment's file. */
export const FIELDS = {
  /** Also the column to fill in Canvas or Moodle. */
  title: text,
  /** A folder. By default, the built-in course. */
  course: text,
  exam: text,
  /** With `lessons`, what is marked. With neither, the whole course. */
  exercises: list,
  lessons: list,
  /** Of those, only the ones that the class has answered. */
  answered: z.stringbool(),
  points: table(number),
  /** Exercises that were set, and count for nobody. */
  dropped: list,
  allOrNothing: z.stringbool(),
  roster: text,
  canvas: text,
  moodleMax: number.pipe(z.number().positive()),
  due: text,
  zone: text,
  dateOrder: word.pipe(z.enum(DATE_ORDERS)),
  /** Such as `10% per day`. Without one, late work does not count. */
  latePenalty: text,
  /** A deadline of their own, by student. */
  extensions: table(text),
  attempt: word.pipe(z.enum(ATTEMPT_RULES)),
  /** An exercise, by the header of the column that answers it. */
  columns: table(text),
  studentColumn: text,
  encoding: z.union([table(text), text.transform((name) => ({ [EVERY_FILE]: name }) as Encodings)]),
  /** Whose work it is, by the id under which it was kept apart. */
  matches: table(text),
};

export type Assignment = {
  readonly [Name in keyof typeof FIELDS]?: Readonly<z.infer<(typeof FIELDS)[Name]>>;
};

export const isAssignmentFile = (text: string): boolean => /\.ya?ml$/i.test(text);

export const PATH_FIELDS = ['course', 'exam', 'roster', 'canvas'] as const;
const TABLE_FIELDS = ['points', 'extensions', 'columns', 'encoding', 'matches'] as const;

/** The fields that `regrade` can change, since a record holds all that they need. */
export const AMENDABLE = [
  ...['title', 'points', 'dropped', 'allOrNothing', 'moodleMax', 'due', 'dateOrder'],
  ...['latePenalty', 'extensions', 'attempt', 'matches'],
] as const;

/** `changes` adds to the tables and to `dropped`, and replaces the rest. */
export function amended(assignment: Assignment, changes: Assignment): Assignment {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const tables = TABLE_FIELDS.filter((field) => changes[field]).map((field) => [
    field,
    { ...assignment[field], ...changes[field] },
  ]);
  const dropped = [...new Set([...(assignment.dropped ?? []), ...(changes.dropped ?? [])])];
  return {
    ...assignment,
    ...((changes.exercises ?? changes.lessons) && { exercises: undefined, lessons: undefined }),
    ...Object.fromEntries([...given, ...tables]),
    ...(dropped.length > 0 && { dropped }),
  };
}

/**
 * The instructor once stated `before`, amended it to `since`, and now states `now`. Whatever they
 * state as before keeps its amendment, so that running the first command again undoes nothing.
 */
export function withAmendments(now: Assignment, before: Assignment, since: Assignment): Assignment {
  const pick = <Value>(stated: Value, earlier: Value, changed: Value): Value =>
    stated === earlier ? changed : stated;
  const tableIn = (assignment: Assignment, field: (typeof AMENDABLE)[number]) => {
    const value = assignment[field];
    if (Array.isArray(value)) return new Map(value.map((id) => [id, true]));
    return new Map<string, unknown>(typeof value === 'object' ? Object.entries(value) : []);
  };
  const merged = AMENDABLE.map((field) => {
    if ([now, since].every((one) => typeof one[field] !== 'object')) {
      return [field, pick(now[field], before[field], since[field])];
    }
    const [a, b, c] = [tableIn(now, field), tableIn(before, field), tableIn(since, field)];
    const entries = [...new Set([...c.keys(), ...a.keys()])]
      .map((key) => [key, pick(a.get(key), b.get(key), c.get(key))] as const)
      .filter(([, value]) => value !== undefined);
    if (entries.length === 0) return [field, undefined];
    return [field, field === 'dropped' ? entries.map(([id]) => id) : Object.fromEntries(entries)];
  });
  return { ...now, ...Object.fromEntries(merged) };
}

export interface LatePenalty {
  /** Of the score, from 0 to 1. */
  readonly share: number;
  /** The penalty is taken again for every such span that has begun. Undefined: only once. */
  readonly everyMs: number | undefined;
}

export function readLatePenalty(text: string): LatePenalty {
  const [, percent, span] =
    /^\s*(\d*[.,]?\d+)\s*%\s*(?:(?:per|a|an|each|\/)\s*(day|hour))?\s*$/i.exec(text) ?? [];
  const share = Number(percent?.replace(',', '.')) / 100;
  if (share <= 1)
    return { share, everyMs: span ? (/day/i.test(span) ? 24 : 1) * 3_600_000 : undefined };
  throw new InputError(
    `The late penalty, ${JSON.stringify(text)}, is not clear. Write it as 20%, "10% per day" or "5% per hour".`,
  );
}
