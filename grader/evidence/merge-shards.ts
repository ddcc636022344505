/** Puts together the evidence that the machines of a matrix recorded apart. */

import { InputError } from '../common/input-error.ts';
import { type Note, plural, someOf } from '../common/terminal-text.ts';
import { programHash } from '../course/program-file.ts';
import { programsIn } from '../course/programs.ts';
import { readSetProgram } from '../course/task-file.ts';
import { majorOf, type RunScope, scopeName, systemOf } from '../marking/evidence.ts';
import { evidencePathOf, readEvidence, writeEvidence } from './evidence-file.ts';
import { type EvidenceShard, type NamedEvidence, writeShard } from './evidence-shard.ts';
import { mergeEvidence } from './merge-evidence.ts';

export interface MergeRequest {
  /** Each must have runs in some shard. */
  readonly expect?: readonly Partial<RunScope>[];
  /** The course that was recorded. */
  readonly exercises?: string;
  /** Whether to add the runs to the evidence beside each program. */
  readonly write?: boolean;
  readonly out?: string;
}

export function mergeAndStore(
  shards: readonly EvidenceShard[],
  { expect = [], exercises, write, out }: MergeRequest,
  note: Note,
): NamedEvidence[] {
  const places =
    write || exercises !== undefined
      ? programsIn(exercises === undefined ? [] : [exercises])
      : undefined;
  const hashes =
    places && new Map(places.map(({ name, path }) => [name, programHash(readSetProgram(path))]));
  const programs = merged(shards, expect, hashes, note);
  if (out !== undefined) writeShard(out, programs);
  if (!write) return programs;
  // Every file is read before any is written, so that a damaged one leaves all as they were.
  const updates = programs.map(({ name, evidence }) => {
    const path = places?.find((place) => place.name === name)?.path ?? name;
    const stored = readEvidence(evidencePathOf(path), readSetProgram(path)).evidence;
    return {
      path,
      all: mergeEvidence(evidence.programHash, stored ? [stored, evidence] : [evidence]),
    };
  });
  for (const { path, all } of updates) writeEvidence(evidencePathOf(path), all);
  note(`Added the runs to the evidence of ${plural(updates.length, 'program')}.`);
  return programs;
}

/** `hashes` are the programs' own, by name, where the programs are at hand. */
function merged(
  given: readonly EvidenceShard[],
  cells: readonly Partial<RunScope>[],
  hashes: ReadonlyMap<string, string> | undefined,
  note: Note,
): NamedEvidence[] {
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
        `${path} is stale: it has runs of another ${someOf(changed, 3)} than ${hashes ? 'the course has' : 'other shards do'}. Record it again.`,
    ),
    ...missing.map(
      (cell) => `The shard for ${scopeName(cell)} is missing. Record it, and name it too.`,
    ),
  ];
  if (faults.length > 0) throw new InputError(faults.join('\nlooplab: '));

  for (const { path, programs: own } of shards) {
    const lacking = names.filter((name) => !own.some((program) => program.name === name));
    if (lacking.length > 0) note(`${path} has no runs of ${someOf(lacking, 3)}.`);
  }
  return programs;
}

/** The version of a program that most shards ran. With no majority, none can be trusted. */
function agreedHash(hashes: readonly string[]): string | undefined {
  return hashes.find((hash) => hashes.filter((other) => other === hash).length > hashes.length / 2);
}
