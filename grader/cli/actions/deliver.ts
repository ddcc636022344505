/** Prints a gradebook, has its files written, and says what was done. */

import { batches } from '../../common/files.ts';
import { plural } from '../../common/terminal-text.ts';
import type { Decided } from '../../grading/decide.ts';
import { type Gradebook, percentOf } from '../../grading/gradebook.ts';
import { type Destination, planDestination } from '../../reports/destination.ts';
import { reportsFor, save } from '../../reports/save.ts';
import { remarksByKind } from '../../reports/summary.ts';
import type { OutputOptions } from '../grading-options.ts';
import { note } from '../output.ts';

export function destinationOf(
  options: OutputOptions & Pick<Destination, 'continued' | 'amends'>,
  inputs: readonly (string | undefined)[],
): Destination {
  const format = options.json ? 'json' : options.format;
  const request = { ...options, format, forCanvas: options.canvas !== undefined };
  return planDestination(
    request,
    inputs.filter((path) => path !== undefined),
  );
}

export async function deliver(
  marked: Gradebook,
  { notes, problems }: Decided,
  destination: Destination,
  { failUnder }: OutputOptions,
): Promise<void> {
  const book = {
    ...marked,
    notes: [...marked.notes, ...notes],
    problems: [...marked.problems, ...problems],
  };
  const reports = reportsFor(book, destination);
  const printed = reports.render(destination.printed);
  const said = save(reports, destination);

  for (const batch of batches(printed)) {
    // Waiting for each keeps a large class from piling up in memory before a slow reader.
    if (await new Promise((resolve) => process.stdout.write(batch, resolve))) break;
  }
  for (const [heading, items] of remarksByKind(reports.book))
    note(`\n${[`${heading}:`, ...items].join('\n  ')}`);
  for (const text of said) note(`\n${text}`);
  const below = book.students.filter(
    ({ score }) => percentOf(score, book.maxScore) < (failUnder ?? 0),
  );
  if (below.length === 0) return;
  note(`\n${plural(below.length, 'student')} scored under ${failUnder}%.`);
  process.exitCode ??= 1;
}
