import { existsSync } from 'node:fs';
import * as z from 'zod';
import { TIERS } from '../../loop/core/orders.ts';
import { NODE_MAJORS, PLATFORMS } from '../../loop/core/profile/versions.ts';
import type { Program } from '../../loop/core/program.ts';
import { readJson, writeWhole } from '../files.ts';
import {
  EVIDENCE_FORMAT,
  EVIDENCE_VERSION,
  type Evidence,
  type StoredAnalysis,
} from '../marking/evidence.ts';
import { programHash } from './program-file.ts';
import { parseVersioned } from './versioned.ts';

const lines = z.array(z.string());
const count = z.int().nonnegative();
const exitCode = z.int().nullable();

const recording = z.object({
  id: z.string().min(1),
  runtime: z.object({
    node: z.string().regex(/^\d+\.\d+\.\d+/),
    uv: z.string(),
    platform: z.string(),
    arch: z.string(),
    wine: z.literal(true).optional(),
  }),
  orders: z.array(z.object({ lines, exitCode, plain: count, provoked: count })).min(1),
  unfit: z.string().optional(),
});

/** Only what marking relies on is checked; the rest is the loop's own, and passes through. */
const analysis = z.looseObject({
  loopVersion: z.int(),
  tier: z.enum(TIERS),
  complete: z.boolean(),
  orders: z.array(z.looseObject({ lines, exitCode, cost: z.number().nonnegative() })),
}) as z.ZodType as z.ZodType<StoredAnalysis>;

const profile = z.object({ major: z.literal(NODE_MAJORS), platform: z.enum(PLATFORMS) });

export const evidenceSchema: z.ZodType<Evidence> = z.object({
  format: z.literal(EVIDENCE_FORMAT),
  version: z.literal(EVIDENCE_VERSION),
  programHash: z.string().min(1),
  recordings: z.array(recording),
  models: z.array(z.object({ profiles: z.array(profile), analysis })),
});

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
  return evidence.programHash === programHash(program)
    ? { state: 'fresh', evidence }
    : { state: 'stale' };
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
