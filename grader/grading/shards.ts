/** Splits a class over several machines, and puts it together again. */

import { InputError } from '../common/input-error.ts';
import { AMENDABLE } from './assignment.ts';
import { digest } from './digest.ts';
import { byId, type Grading, type Shard } from './grading.ts';
import { type GradingRecord, readRecord } from './record.ts';

/** Every shard reads the whole class and keeps each `count`th student. */
export function shardOf(
  grading: Grading,
  { index, count }: Omit<Shard, 'run'>,
  course: unknown,
): Grading {
  const { students, exercises, assignment, overrides } = grading;
  // Paths and run counts differ between machines, and are left out.
  const run = digest([
    course,
    exercises.map(({ id, points }) => [id, points]),
    students.map(({ id, attempts }) =>
      digest([id, attempts.map(({ answers, time }) => [answers, time])]),
    ),
    AMENDABLE.map((field) => assignment[field]),
    overrides,
  ]);
  return {
    ...grading,
    students: students.filter((_, place) => place % count === index - 1),
    shard: { index, count, run },
  };
}

/** The order of the shards does not matter, and one given twice counts once. */
export function mergeShards(paths: readonly string[]): GradingRecord {
  const shards = paths
    .map((path) => {
      const record = readRecord(path);
      if (record.grading.shard) return { path, record, ...record.grading.shard };
      throw new InputError(
        `${path} is a whole grading, not a shard. Make shards with --shard i/n.`,
      );
    })
    .sort((a, b) => a.index - b.index || (a.path < b.path ? -1 : 1));
  const runOf = ({ run, count, record }: (typeof shards)[number]) =>
    `${run} ${count} ${record.looplab}`;
  const votes = (shard: (typeof shards)[number]) =>
    shards.filter((other) => runOf(other) === runOf(shard)).length;
  const first = shards.reduce((a, b) => (votes(b) > votes(a) ? b : a));
  const stale = shards.find((shard) => runOf(shard) !== runOf(first));
  if (stale) {
    throw new InputError(
      `${stale.path} is stale: it was graded with other submissions, exercises, options or another looplab than ${first.path}. Grade that shard again.`,
    );
  }
  const records = [...new Map(shards.map(({ index, record }) => [index, record])).values()];
  const missing = Array.from({ length: first.count }, (_, index) => index + 1)
    .filter((index) => !shards.some((shard) => shard.index === index))
    .map((index) => `${index}/${first.count}`);
  if (missing.length > 0) {
    throw new InputError(
      `Shard ${missing.join(', ')} is missing. Grade it, and name its record too.`,
    );
  }
  const gradings = records.map(({ grading }) => grading);
  return {
    ...first.record,
    grading: {
      ...first.record.grading,
      students: gradings.flatMap(({ students }) => students).sort(byId),
      // Each shard has tied the overrides of its own students to their answers.
      overrides: first.record.grading.overrides.map(
        (override, index) =>
          gradings.map(({ overrides }) => overrides[index]).find((one) => one?.answer) ?? override,
      ),
      protections: gradings.find(({ protections }) => protections)?.protections,
      shard: undefined,
    },
    totals: records.flatMap(({ totals }) => totals),
    runs: Object.assign({}, ...records.map(({ runs }) => runs)),
  };
}
