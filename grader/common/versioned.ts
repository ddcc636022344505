import type * as z from 'zod';
import { InputError } from './input-error.ts';

export interface StoredFormat<T> {
  /** As in "this is not …": `looplab evidence`. */
  readonly name: string;
  readonly version: number;
  readonly schema: z.ZodType<T>;
}

/** Checks stored data against its format. A newer version is refused before its fields are read. */
export function parseVersioned<T>(data: unknown, path: string, format: StoredFormat<T>): T {
  const version = Number(String((data as { version?: unknown } | null)?.version));
  if (version > format.version) {
    throw new InputError(
      `${path} is ${format.name} of version ${version}, and this looplab reads up to version ${format.version}. Upgrade looplab.`,
    );
  }
  const parsed = format.schema.safeParse(data, {
    error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
  });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 5)
    .map((issue) => `\n  ${issue.path.join('.') || 'the file'}: ${issue.message}`);
  throw new InputError(`${path} is not ${format.name}:${faults.join('')}`);
}
