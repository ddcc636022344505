import manifest from '../../../package.json' with { type: 'json' };
import { readAssignment } from '../../grading/assignment-file.ts';
import { withCanvasExport } from '../../grading/class-list.ts';
import { type Decided, decide } from '../../grading/decide.ts';
import { type Gradebook, markClass } from '../../grading/gradebook.ts';
import {
  changesSince,
  type GradingRecord,
  readRecord,
  savedMarker,
  usingRecord,
} from '../../grading/record.ts';
import { mergeShards } from '../../grading/shards.ts';
import { type Destination, isOwnAssignment } from '../../reports/destination.ts';
import {
  type AssignmentOptions,
  assignmentFileIn,
  assignmentFromFlags,
} from '../assignment-options.ts';
import type { OutputOptions } from '../grading-options.ts';
import { note } from '../output.ts';
import { deliver, destinationOf } from './deliver.ts';
import { type BoxOptions, markWithBox } from './grade.ts';

type Options = OutputOptions & AssignmentOptions & BoxOptions & { readonly overrides?: string };

export async function regrade(path: string, options: Options): Promise<void> {
  const record = readRecord(path);
  const changes = [
    options.overrides,
    options.assignment,
    ...Object.values(assignmentFromFlags(options)),
  ];
  const amends = changes.some((change) => change !== undefined);
  const destination = destinationOf({ ...options, continued: path, amends }, [
    options.overrides,
    options.canvas,
  ]);
  await usingRecord(path, async () => {
    const decided = await amend(record, options, destination);
    const book = await markWithBox(decided.grading, options);
    await deliver(book, decided, destination, options);
    if (!noteChanges(record, book)) note('Every total is as it was in the record.');
  });
}

/** Code keeps the marks that its shard gave it. */
export async function mergeGradings(paths: readonly string[], options: Options): Promise<void> {
  const record = mergeShards(paths.map((path) => ({ path, record: readRecord(path) })));
  const destination = destinationOf(options, [...paths, options.canvas]);
  await usingRecord(`One of ${paths.join(', ')}`, async () => {
    const decided = await amend(record, options, destination);
    const book = await markClass(decided.grading, savedMarker(record));
    await deliver(book, decided, destination, options);
    noteChanges(record, book);
  });
}

async function amend(
  { grading }: GradingRecord,
  options: Options,
  destination: Destination,
): Promise<Decided> {
  const file = assignmentFileIn(options);
  const { canvas, course: _, ...changes } = assignmentFromFlags(options);
  return decide(canvas === undefined ? grading : await withCanvasExport(grading, canvas), {
    history: { records: destination.records, isCurrent: isOwnAssignment(file, destination) },
    restated: file === undefined ? undefined : readAssignment(file),
    changes,
    overrides: options.overrides,
  });
}

export function noteChanges(record: GradingRecord, book: Gradebook): boolean {
  if (record.looplab !== manifest.version) {
    note(`The record was made by looplab ${record.looplab}, and this is ${manifest.version}.`);
  }
  const changes = changesSince(record, book);
  if (changes.length > 0) note(['Totals that differ from the record:', ...changes].join('\n  '));
  return changes.length > 0;
}
