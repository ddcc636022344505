/** The flags and the output of the commands that give a class's results. */

import { type Command, InvalidArgumentError, Option } from 'commander';
import { batches } from '../../common/files.ts';
import { plural } from '../../common/terminal-text.ts';
import { percentOf } from '../../grading/gradebook.ts';
import { REPORT_FORMATS } from '../../reports/formats.ts';
import type { ClassRequest, Results } from '../../reports/grade-class.ts';
import { renderingOf } from '../../reports/render.ts';
import { save } from '../../reports/save.ts';
import { remarksByKind } from '../../reports/summary.ts';
import {
  type AssignmentOptions,
  assignmentFileIn,
  assignmentFromFlags,
} from './assignment-options.ts';
import { jsonOption, percentage } from './options.ts';
import { note } from './output.ts';

export interface ResultOptions
  extends AssignmentOptions,
    Omit<ClassRequest, 'assignmentFile' | 'flags'> {
  readonly json?: boolean;
  readonly failUnder?: number;
}

export function addResultOptions(command: Command): Command {
  return command
    .optionsGroup('Results:')
    .option('--out <path>', 'a folder for the gradebooks, feedback and report, or one file')
    .addOption(
      new Option('--format <name>', 'what to print, or to write to one file').choices(
        REPORT_FORMATS,
      ),
    )
    .addOption(jsonOption().conflicts('format'))
    .option(
      '--canvas <export>',
      "your Canvas gradebook's export: the roster, and the file to fill in",
    )
    .option(
      '--moodle-max <points>',
      "the Moodle item's maximum grade, if there is no worksheet",
      positive,
    )
    .option(
      '--assignment <file|title>',
      "an assignment's .yaml file, or the column to fill in Canvas or Moodle",
    )
    .option(
      '--save-assignment <file>',
      'write the assignment, with these flags in it, as a .yaml file',
    )
    .option(
      '--record <file>',
      'where to save the record for appeals (default: in --out, or .looplab)',
    )
    .option('--no-record', 'save no record')
    .option(
      '--fail-under <percent>',
      "exit with 1 if any student's score is below this",
      percentage,
    );
}

function positive(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, such as 100.');
}

export function requestOf(options: ResultOptions): ClassRequest {
  const format = options.json ? 'json' : options.format;
  const assignmentFile = assignmentFileIn(options);
  return { ...options, format, assignmentFile, flags: assignmentFromFlags(options) };
}

/** Has the files written, prints the gradebook, and says what was done. */
export async function deliver(
  { book, destination, changes }: Results,
  { failUnder }: ResultOptions,
): Promise<void> {
  const reports = renderingOf(book, destination);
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
  if (below.length > 0) {
    note(`\n${plural(below.length, 'student')} scored under ${failUnder}%.`);
    process.exitCode ??= 1;
  }
  for (const text of changes) note(text);
}
