/** An assignment as the YAML file that an instructor keeps. Its paths start from its own folder. */

import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { stringify } from 'yaml';
import * as z from 'zod';
import { readYaml } from '../course/manifest.ts';
import { labelKey } from '../submissions/exercise-names.ts';
import { type Assignment, FIELDS, PATH_FIELDS } from './assignment.ts';

const VERSION = 1;
export const ASSIGNMENT_HEADING = '# An assignment, written by looplab.';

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
