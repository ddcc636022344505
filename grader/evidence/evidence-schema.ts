/** The shape of stored evidence. Version 1 opens as version 2, with its stderr unknown. */
import * as z from 'zod';
import { TIERS } from '../../loop/core/orders.ts';
import { NODE_MAJORS, PLATFORMS, RELEASES } from '../../loop/core/profile/versions.ts';
import {
  EVIDENCE_FORMAT,
  EVIDENCE_VERSION,
  type Evidence,
  type ProfileName,
  profileNameOf,
} from '../marking/evidence.ts';

const lines = z.array(z.string());
const count = z.int().nonnegative();
const stdout = { lines, exitCode: z.int().nullable() };
const stderrAt = z.array(count);

const ending = { exitCode: stdout.exitCode, plain: count, provoked: count };
const observed = z.object({ lines, ...ending });
const listed = z.looseObject({ ...stdout, cost: z.number().nonnegative() });
const profile = z.object({ major: z.literal(NODE_MAJORS), platform: z.enum(PLATFORMS) });

const recording = z.object({
  id: z.string().min(1),
  runtime: z.object({
    node: z.string().regex(/^\d+\.\d+\.\d+/),
    uv: z.string(),
    platform: z.string(),
    arch: z.string(),
    wine: z.literal(true).optional(),
  }),
  orders: z.array(observed).min(1),
  unfit: z.string().optional(),
});

/** Only what marking relies on is checked; the rest is the loop's own, and passes through. */
const analysis = z.looseObject({
  loopVersion: z.int(),
  tier: z.enum(TIERS),
  complete: z.boolean(),
  orders: z.array(listed),
});

const version1 = z.object({
  format: z.literal(EVIDENCE_FORMAT),
  version: z.literal(1),
  programHash: z.string().min(1),
  recordings: z.array(recording),
  models: z.array(z.object({ profiles: z.array(profile), analysis })),
});

const version2 = version1.extend({
  version: z.literal(EVIDENCE_VERSION),
  recordings: z.array(
    recording.extend({
      orders: z.array(z.object({ lines, stderr: lines.nullable(), stderrAt, ...ending })).min(1),
      stripped: z.literal(true).optional(),
      busy: z.literal(true).optional(),
    }),
  ),
  models: z.array(
    z.object({
      profiles: z.array(profile.extend({ uv: z.string().regex(/^\d+\.\d+/) })),
      analysis: analysis.extend({ orders: z.array(listed.extend({ stderr: lines, stderrAt })) }),
    }),
  ),
});

function migrated({ recordings, models, ...head }: z.infer<typeof version1>) {
  const run = recordings.map(({ runtime }) => profileNameOf(runtime));
  // Version 1 named no libuv, so an analysis applies to each libuv that its major was run with.
  const withLibuv = ({ major, platform }: z.infer<typeof profile>): ProfileName[] => {
    const own = run.filter((name) => name.major === major && name.platform === platform);
    const versions = own.length > 0 ? own.map(({ uv }) => uv) : [RELEASES[major].uv];
    return [...new Set(versions)].map((uv) => ({ major, platform, uv }));
  };
  return {
    ...head,
    version: EVIDENCE_VERSION,
    recordings: recordings.map((old) => ({
      ...old,
      orders: old.orders.map(({ lines, ...rest }) => ({
        lines,
        stderr: null,
        stderrAt: [],
        ...rest,
      })),
    })),
    models: models.map((old) => ({
      profiles: old.profiles.flatMap(withLibuv),
      analysis: {
        ...old.analysis,
        stdoutOnly: true,
        orders: old.analysis.orders.map((order) => ({ ...order, stderr: [], stderrAt: [] })),
      },
    })),
  };
}

export const evidenceSchema = z
  .discriminatedUnion('version', [version1, version2])
  .transform((stored) =>
    stored.version === 1 ? migrated(stored) : stored,
  ) as z.ZodType as z.ZodType<Evidence>;
