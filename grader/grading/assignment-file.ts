/** An assignment as the YAML file that an instructor keeps. Its paths start from its own folder. */
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { stringify } from 'yaml';
import * as z from 'zod';
import { readYaml } from '../course/manifest.ts';
import { DATE_ORDERS } from '../submissions/date-order.ts';
import { labelKey } from '../submissions/exercise-names.ts';
import { EVERY_FILE } from '../submissions/text.ts';
import { type Assignment, ATTEMPT_RULES, PATH_FIELDS } from './assignment.ts';

const VERSION = 1;
export const ASSIGNMENT_HEADING = '# An assignment, written by looplab.';

// Every value is read as text, so that the id 007 stays 007.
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

const FIELDS = {
  title: text,
  course: text,
  exam: text,
  exercises: list,
  lessons: list,
  answered: z.stringbool(),
  points: table(number),
  dropped: list,
  allOrNothing: z.stringbool(),
  roster: text,
  canvas: text,
  moodleMax: number.pipe(z.number().positive()),
  due: text,
  zone: text,
  dateOrder: word.pipe(z.enum(DATE_ORDERS)),
  latePenalty: text,
  extensions: table(text),
  attempt: word.pipe(z.enum(ATTEMPT_RULES)),
  columns: table(text),
  studentColumn: text,
  encoding: z.union([table(text), text.transform((name) => ({ [EVERY_FILE]: name }))]),
  matches: table(text),
} satisfies Record<keyof Assignment, z.ZodType>;

const NAMES = Object.keys(FIELDS) as (keyof Assignment)[];

/** `Late penalty` and `late-penalty` are `latePenalty`, and a blank field counts as left out. */
function asTyped(fields: Record<string, unknown>): Record<string, unknown> {
  const squashed = (name: string) => labelKey(name).replaceAll(' ', '');
  const entries = Object.entries(fields)
    .filter(([, value]) => value !== '' && value !== null)
    .map(([typed, value]) => [
      ['version', ...NAMES].find((name) => squashed(name) === squashed(typed)) ?? typed,
      value,
    ]);
  return Object.fromEntries(entries);
}

const schema = z
  .record(z.string(), z.unknown(), 'needs lines such as "title: Quiz 1"')
  .transform(asTyped)
  .pipe(
    z
      .strictObject(FIELDS, {
        error: (issue) =>
          issue.code === 'unrecognized_keys'
            ? `there is no field "${issue.keys[0]}". The fields are ${NAMES.join(', ')}`
            : undefined,
      })
      .partial()
      .extend({ version: z.literal(String(VERSION)) }),
  );

export function readAssignment(path: string): Assignment {
  const format = { name: 'a looplab assignment', version: VERSION, schema };
  const { version: _, ...assignment } = readYaml(path, format, 'failsafe');
  return withPaths(assignment, (to) => (isAbsolute(to) ? to : join(dirname(path), to)));
}

export function assignmentText(assignment: Assignment, path: string): string {
  const local = withPaths(
    assignment,
    (to) => relative(dirname(resolve(path)), to).replaceAll('\\', '/') || '.',
  );
  const fields = Object.fromEntries(NAMES.map((name) => [name, local[name]]));
  return `${ASSIGNMENT_HEADING} Give it to grade or regrade with --assignment.\n${stringify({ version: VERSION, ...fields }, { lineWidth: 0 })}`;
}

export function withPaths(assignment: Assignment, change: (path: string) => string): Assignment {
  const paths = PATH_FIELDS.flatMap((field) => {
    const path = assignment[field];
    return path === undefined ? [] : [[field, change(path)]];
  });
  return { ...assignment, ...Object.fromEntries(paths) };
}
