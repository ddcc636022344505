import { existsSync } from 'node:fs';
import type { Program } from '../../loop/core/program.ts';
import { readJson, writeWhole } from '../common/files.ts';
import { parseVersioned } from '../common/versioned.ts';
import { hasTypes, programHash } from '../course/program-file.ts';
import { EVIDENCE_VERSION, type Evidence, lacksStderr } from '../marking/evidence.ts';
import { evidenceSchema } from './evidence-schema.ts';

/** `timers.cjs` keeps its evidence beside it, in `timers.cjs.evidence.json`. */
export const evidencePathOf = (programPath: string): string => `${programPath}.evidence.json`;

export function parseEvidence(data: unknown, path: string): Evidence {
  const format = { name: 'looplab evidence', version: EVIDENCE_VERSION, schema: evidenceSchema };
  return parseVersioned(data, path, format);
}

export type StoredEvidence =
  | { readonly state: 'fresh'; readonly evidence: Evidence }
  | { readonly state: 'missing' | 'stale'; readonly evidence?: undefined };

/** Evidence for a program that has since changed is never handed out. */
export function readEvidence(path: string, program: Program): StoredEvidence {
  if (!existsSync(path)) return { state: 'missing' };
  const evidence = parseEvidence(readJson(path), path);
  if (evidence.programHash !== programHash(program)) return { state: 'stale' };
  return { state: 'fresh', evidence: hasTypes(program) ? labelStripped(evidence) : evidence };
}

/** The runs of version 1, which lack stderr, were of the stripped text on every Node. */
function labelStripped(evidence: Evidence): Evidence {
  const recordings = evidence.recordings.map((recording) =>
    lacksStderr(recording) ? { ...recording, stripped: true as const } : recording,
  );
  return { ...evidence, recordings };
}

/** One line for each recording and each model, so that a diff shows what was added. */
export function writeEvidence(path: string, { recordings, models, ...head }: Evidence): void {
  const list = (items: readonly unknown[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`;
  const fields = [
    ...Object.entries(head).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`),
    `"recordings": ${list(recordings)}`,
    `"models": ${list(models)}`,
  ];
  writeWhole(path, `{\n  ${fields.join(',\n  ')}\n}\n`);
}
