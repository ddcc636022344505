/** The evidence for many programs in one file: what one machine of a matrix hands in. */

import * as z from 'zod';
import { isFolder, MEBIBYTE, pathsUnder, readJson, writeWhole } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import { parseVersioned } from '../common/versioned.ts';
import { EVIDENCE_FORMAT, type Evidence } from '../marking/evidence.ts';
import { parseEvidence } from './evidence-file.ts';
import { evidenceSchema } from './evidence-schema.ts';

const SHARD_FORMAT = 'looplab-evidence-shard';
const SHARD_VERSION = 2;
const MAX_SHARD_BYTES = 400 * MEBIBYTE;

export interface NamedEvidence {
  /** The program's path, from the folder that was recorded. */
  readonly name: string;
  readonly evidence: Evidence;
}

export interface EvidenceShard {
  readonly path: string;
  readonly programs: readonly NamedEvidence[];
}

const schema = z.object({
  format: z.literal(SHARD_FORMAT),
  version: z.literal([1, SHARD_VERSION]),
  programs: z.array(z.object({ name: z.string(), evidence: evidenceSchema })),
});

export function writeShard(path: string, all: readonly NamedEvidence[]): void {
  const programs = all.map(({ name, evidence }) => ({ name, evidence }));
  const shard = { format: SHARD_FORMAT, version: SHARD_VERSION, programs };
  writeWhole(path, `${JSON.stringify(shard)}\n`);
}

/** Reads a shard, or one program's evidence as a shard of one. */
export function readShard(path: string): EvidenceShard {
  const data = readJson(path, MAX_SHARD_BYTES);
  if (formatOf(data) === EVIDENCE_FORMAT) {
    const name = path.replace(/^.*[\\/]|\.evidence\.json$/g, '');
    return { path, programs: [{ name, evidence: parseEvidence(data, path) }] };
  }
  if (formatOf(data) !== SHARD_FORMAT) {
    throw new InputError(
      `${path} is not looplab evidence. Make some with "looplab record --out FILE".`,
    );
  }
  const format = { name: 'a shard of looplab evidence', version: SHARD_VERSION, schema };
  return { path, programs: parseVersioned(data, path, format).programs };
}

export const formatOf = (data: unknown): unknown => (data as { format?: unknown } | null)?.format;

/** A folder stands for the JSON files in it and below it, as downloaded artifacts are laid out. */
export function jsonFilesIn(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!isFolder(path)) return [path];
    const files = pathsUnder(path).filter((file) => /\.json$/i.test(file));
    if (files.length === 0) throw new InputError(`${path} holds no .json files. Check the path.`);
    return files;
  });
}
