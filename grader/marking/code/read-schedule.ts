import * as z from 'zod/mini';
import { SCHEDULE_VERSION, type Schedule, STALL_POINTS } from '../../../loop/core/schedule.ts';

const count = z.int().check(z.nonnegative());
const ordinal = z.int().check(z.positive());
const ordinals = z.array(ordinal);

const departure = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('stall'),
    before: z.enum(STALL_POINTS),
    occurrence: ordinal,
    ms: count,
  }),
  z.object({
    kind: z.literal('finish-jobs'),
    iteration: count,
    jobs: ordinals,
    only: z.boolean(),
    wait: z.optional(count),
  }),
  z.object({
    kind: z.literal('apply-effects'),
    before: z.enum(['poll', 'sync-call']),
    occurrence: count,
    jobs: ordinals,
  }),
  z.object({
    kind: z.literal('report-descriptors'),
    iteration: count,
    descriptors: z.array(count),
  }),
]);

const schedule = z.object({ version: z.literal(SCHEDULE_VERSION), departures: z.array(departure) });

/** Reads a schedule that a learner handed in. Returns a sentence if it is not one. */
export function readSchedule(text: string): Schedule | string {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return `The answer is not JSON. A schedule looks like {"version": ${SCHEDULE_VERSION}, "departures": []}.`;
  }
  const { version } = Object(data) as { version?: unknown };
  if (typeof version === 'number' && version > SCHEDULE_VERSION) {
    return `The schedule has version ${version}, and this looplab reads version ${SCHEDULE_VERSION}. Update looplab.`;
  }
  const parsed = schedule.safeParse(data);
  if (parsed.success) return parsed.data;
  const place = z.core.toDotPath(parsed.error.issues[0]?.path ?? []) || 'the top level';
  return `The answer is not a schedule: ${place} is missing or has a wrong value. Copy the departures from those that the exercise offers.`;
}
