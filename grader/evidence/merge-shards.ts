/** Puts together the evidence that the machines of a matrix recorded apart. */

import { InputError } from '../common/input-error.ts';
import { majorOf, type Scope, scopeName, systemOf } from '../marking/evidence.ts';
import type { NamedEvidence, Shard } from './evidence-shard.ts';
import { mergeEvidence } from './merge-evidence.ts';

export interface Expectations {
  /** Each must have runs in some shard. */
  readonly cells: readonly Partial<Scope>[];
  /** The programs' hashes by name, where the programs are at hand. */
  readonly hashes: ReadonlyMap<string, string> | undefined;
}

export interface Merged {
  readonly programs: readonly NamedEvidence[];
  /** A sentence for each shard that lacks programs which others have. */
  readonly gaps: readonly string[];
}

export function mergeEvidenceShards(
  given: readonly Shard[],
  { cells, hashes }: Expectations,
): Merged {
  const shards = given.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const entries = shards.flatMap(({ path, programs }) =>
    programs.map((program) => ({ path, ...program })),
  );
  const names = [...new Set(entries.map(({ name }) => name))].sort();
  const stale = new Map<string, string[]>();
  const programs = names.map((name): NamedEvidence => {
    const own = entries.filter((entry) => entry.name === name);
    const parts = own.map(({ evidence }) => evidence);
    const hash = hashes
      ? hashes.get(name)
      : agreedHash(parts.map(({ programHash }) => programHash));
    for (const { path, evidence } of own) {
      if (evidence.programHash !== hash) stale.set(path, [...(stale.get(path) ?? []), name]);
    }
    return { name, evidence: mergeEvidence(hash ?? '', parts) };
  });

  const runtimes = entries.flatMap(({ evidence }) =>
    evidence.recordings.map(({ runtime }) => runtime),
  );
  const missing = cells.filter(
    ({ major, system }) =>
      !runtimes.some(
        (runtime) =>
          (major ?? majorOf(runtime)) === majorOf(runtime) &&
          (system ?? systemOf(runtime)) === systemOf(runtime),
      ),
  );
  const faults = [
    ...[...stale].map(
      ([path, changed]) =>
        `${path} is stale: it has runs of another ${some(changed)} than ${hashes ? 'the course has' : 'other shards do'}. Record it again.`,
    ),
    ...missing.map(
      (cell) => `The shard for ${scopeName(cell)} is missing. Record it, and name it too.`,
    ),
  ];
  if (faults.length > 0) throw new InputError(faults.join('\nlooplab: '));

  const gaps = shards.flatMap(({ path, programs: own }) => {
    const lacking = names.filter((name) => !own.some((program) => program.name === name));
    return lacking.length > 0 ? [`${path} has no runs of ${some(lacking)}.`] : [];
  });
  return { programs, gaps };
}

/** The version of a program that most shards ran. With no majority, none can be trusted. */
function agreedHash(hashes: readonly string[]): string | undefined {
  return hashes.find((hash) => hashes.filter((other) => other === hash).length > hashes.length / 2);
}

function some(names: readonly string[]): string {
  const rest = names.length > 3 ? ` and ${names.length - 3} more` : '';
  return names.slice(0, 3).join(', ') + rest;
}
