/** The instructor's decisions about one assignment. `grade`'s flags are shorthand for them. */
import { InputError } from '../common/input-error.ts';
import type { DateOrder } from '../submissions/date-order.ts';
import type { Encodings } from '../submissions/text.ts';

export const ATTEMPT_RULES = ['latest', 'best'] as const;

export interface Assignment {
  /** Also the column to fill in Canvas or Moodle. */
  readonly title?: string | undefined;
  /** A folder. By default, the built-in course. */
  readonly course?: string | undefined;
  readonly exam?: string | undefined;
  /** With `lessons`, what is marked. With neither, the whole course. */
  readonly exercises?: readonly string[] | undefined;
  readonly lessons?: readonly string[] | undefined;
  /** Of those, only the ones that the class has answered. */
  readonly answered?: boolean | undefined;
  readonly points?: Readonly<Record<string, number>> | undefined;
  /** Exercises that were set, and count for nobody. */
  readonly dropped?: readonly string[] | undefined;
  readonly allOrNothing?: boolean | undefined;
  readonly roster?: string | undefined;
  readonly canvas?: string | undefined;
  readonly moodleMax?: number | undefined;
  readonly due?: string | undefined;
  readonly zone?: string | undefined;
  readonly dateOrder?: DateOrder | undefined;
  /** Such as `10% per day`. Without one, late work does not count. */
  readonly latePenalty?: string | undefined;
  /** A deadline of their own, by student. */
  readonly extensions?: Readonly<Record<string, string>> | undefined;
  readonly attempt?: (typeof ATTEMPT_RULES)[number] | undefined;
  /** An exercise, by the header of the column that answers it. */
  readonly columns?: Readonly<Record<string, string>> | undefined;
  readonly studentColumn?: string | undefined;
  readonly encoding?: Encodings | undefined;
  /** Whose work it is, by the id under which it was kept apart. */
  readonly matches?: Readonly<Record<string, string>> | undefined;
}

export const isAssignmentFile = (text: string): boolean => /\.ya?ml$/i.test(text);

export const PATH_FIELDS = ['course', 'exam', 'roster', 'canvas'] as const;
const TABLE_FIELDS = ['points', 'extensions', 'columns', 'encoding', 'matches'] as const;

/** The ones that `regrade` can change, since a record holds all that they need. */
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
