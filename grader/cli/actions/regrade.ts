import manifest from '../../../package.json' with { type: 'json' };
import { withOverrides } from '../../grading/apply-overrides.ts';
import { type Gradebook, markClass } from '../../grading/gradebook.ts';
import { changesSince, type GradingRecord, readRecord, savedMarker } from '../../grading/record.ts';
import { mergeShards } from '../../grading/shards.ts';
import type { OutputOptions } from '../grading-options.ts';
import { note } from '../output.ts';
import { deliver, planDelivery } from './deliver.ts';
import { type BoxOptions, markWithBox } from './grade.ts';

type Options = OutputOptions & BoxOptions & { readonly overrides?: string };

export async function regrade(path: string, options: Options): Promise<void> {
  const record = readRecord(path);
  const delivery = await planDelivery(options, [path, options.overrides, options.canvas]);
  const book = await markWithBox(await withOverrides(record.grading, options.overrides), options);
  await deliver(book, delivery);
  if (!noteChanges(record, book)) note('Every total is as it was in the record.');
}

/** Code keeps the marks that its shard gave it. */
export async function mergeGradings(
  paths: readonly string[],
  options: OutputOptions,
): Promise<void> {
  const record = mergeShards(paths.map((path) => ({ path, record: readRecord(path) })));
  const delivery = await planDelivery(options, [...paths, options.canvas]);
  const book = await markClass(record.grading, savedMarker(record));
  await deliver(book, delivery);
  noteChanges(record, book);
}

export function noteChanges(record: GradingRecord, book: Gradebook): boolean {
  if (record.looplab !== manifest.version) {
    note(`The record was made by looplab ${record.looplab}, and this is ${manifest.version}.`);
  }
  const changes = changesSince(record, book);
  if (changes.length > 0) note(['Totals that differ from the record:', ...changes].join('\n  '));
  return changes.length > 0;
}
