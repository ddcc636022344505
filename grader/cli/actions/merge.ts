import { readJson } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { columns, plural } from '../../common/terminal-text.ts';
import { programHash } from '../../course/program-file.ts';
import { programsIn } from '../../course/programs.ts';
import { readSetProgram } from '../../course/task-file.ts';
import {
  compareCells,
  differenceRows,
  differencesMarkdown,
  headline,
} from '../../evidence/differences.ts';
import { evidencePathOf, readEvidence, writeEvidence } from '../../evidence/evidence-file.ts';
import {
  formatOf,
  jsonFilesIn,
  type NamedEvidence,
  readShard,
  writeShard,
} from '../../evidence/evidence-shard.ts';
import { mergeEvidence } from '../../evidence/merge-evidence.ts';
import { mergeEvidenceShards } from '../../evidence/merge-shards.ts';
import { RECORD_FORMAT } from '../../grading/record-schema.ts';
import type { Scope } from '../../marking/evidence.ts';
import type { OutputOptions } from '../grading-options.ts';
import { note, print, printJson } from '../output.ts';
import { mergeGradings } from './regrade.ts';

export interface MergeOptions extends OutputOptions {
  readonly expect?: readonly Partial<Scope>[];
  readonly exercises?: string;
  readonly write?: boolean;
}

export async function merge(paths: readonly string[], options: MergeOptions): Promise<void> {
  const files = jsonFilesIn(paths);
  const gradings = files.filter(
    (path) => formatOf(readJson(path, Number.POSITIVE_INFINITY)) === RECORD_FORMAT,
  );
  const other = files.find((path) => !gradings.includes(path));
  if (gradings.length === 0) return mergeRuns(files, options);
  if (other !== undefined) {
    throw new InputError(
      `${gradings[0]} is part of a graded class, and ${other} is not. Merge one kind at a time.`,
    );
  }
  refuse(options, ['expect', 'exercises', 'write'], 'a graded class');
  await mergeGradings(gradings, options);
}

function mergeRuns(files: readonly string[], options: MergeOptions): void {
  const shards = files.map(readShard);
  refuse(
    options,
    ['canvas', 'moodleMax', 'assignment', 'saveAssignment', 'record', 'failUnder'],
    'evidence',
  );
  const format = options.json ? 'json' : (options.format ?? 'table');
  if (!['json', 'table', 'markdown'].includes(format)) {
    throw new InputError(`Evidence has no ${format} format. Choose table, json or markdown.`);
  }
  const atHand = options.write || options.exercises !== undefined;
  const places = atHand
    ? programsIn(options.exercises === undefined ? [] : [options.exercises])
    : [];
  const hashes = new Map(places.map(({ name, path }) => [name, programHash(readSetProgram(path))]));
  const { programs, gaps } = mergeEvidenceShards(shards, {
    cells: options.expect ?? [],
    hashes: atHand ? hashes : undefined,
  });
  for (const gap of gaps) note(gap);

  if (options.out !== undefined) writeShard(options.out, programs);
  if (options.write) addBeside(programs, new Map(places.map(({ name, path }) => [name, path])));
  else if (options.out === undefined)
    note('Nothing was written. Add --out FILE or --write to keep the result.');

  const comparison = compareCells(programs);
  if (format === 'json') printJson(comparison);
  else if (format === 'markdown') print(differencesMarkdown(comparison));
  else print([headline(comparison), ...columns(differenceRows(comparison))]);
  for (const fault of comparison.faults) note(`looplab's fault: ${fault}`);
  if (comparison.faults.length > 0) process.exitCode = 1;
}

/** Reads every file before it writes any, so that a damaged one leaves all as they were. */
function addBeside(programs: readonly NamedEvidence[], paths: ReadonlyMap<string, string>): void {
  const updates = programs.map(({ name, evidence }) => {
    const path = paths.get(name) ?? name;
    const stored = readEvidence(evidencePathOf(path), readSetProgram(path)).evidence;
    return [
      evidencePathOf(path),
      mergeEvidence(evidence.programHash, stored ? [stored, evidence] : [evidence]),
    ] as const;
  });
  for (const [path, evidence] of updates) writeEvidence(path, evidence);
  note(`Added the runs to the evidence of ${plural(updates.length, 'program')}.`);
}

function refuse(options: MergeOptions, names: readonly (keyof MergeOptions)[], kind: string): void {
  const name = names.find((one) => options[one] !== undefined);
  if (name === undefined) return;
  const flag = name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  throw new InputError(`--${flag} does not apply to shards of ${kind}. Leave it out.`);
}
