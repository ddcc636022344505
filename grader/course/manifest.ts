import { parse, YAMLError } from 'yaml';
import * as z from 'zod';
import { TIERS } from '../../loop/core/orders.ts';
import { DEFAULT_MAJOR } from '../../loop/core/profile/versions.ts';
import { MEBIBYTE, readText } from '../files.ts';
import { InputError } from '../input-error.ts';
import { EXERCISE_KINDS } from '../marking/exercise.ts';
import { type Format, parseVersioned } from './versioned.ts';

export const MANIFEST_NAME = 'exercise.yaml';
export const MANIFEST_VERSION = 1;

/** YAML reads an unquoted `42` or `true` as a number or a boolean. */
const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);

const schema = z.strictObject({
  version: z.literal(MANIFEST_VERSION),
  kind: z.enum(EXERCISE_KINDS).default('predict'),
  title: text,
  lesson: z.string().nullable().default(null),
  position: z.number().default(0),
  difficulty: z.int().min(1).max(5).default(1),
  prompt: z.string().default(''),
  hints: z.array(text).default([]),
  explanation: z.string().default(''),
  points: z.number().nonnegative().default(1),
  node: z.int().min(10).default(DEFAULT_MAJOR),
  tier: z.enum(TIERS).optional(),
  decoys: z.array(text).default([]),
});

export type Manifest = z.infer<typeof schema>;

export function readManifest(path: string): Manifest {
  return readYaml(path, { name: 'a looplab exercise', version: MANIFEST_VERSION, schema });
}

export function readYaml<T>(path: string, format: Format<T>): T {
  try {
    return parseVersioned(parse(readText(path, MEBIBYTE)), path, format);
  } catch (error) {
    if (!(error instanceof YAMLError)) throw error;
    throw new InputError(`${path} is not valid YAML: ${error.message}`);
  }
}
