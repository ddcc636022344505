/** Options that several of the instructor's commands share. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS, type Format } from '../reports/formats.ts';
import { jsonOption } from './options.ts';

export interface OutputOptions {
  readonly json?: boolean;
  readonly format?: Format;
  readonly out?: string | undefined;
  readonly canvas?: string | undefined;
  readonly assignment?: string;
  readonly saveAssignment?: string;
  readonly moodleMax?: number | undefined;
  readonly record?: string | false;
  readonly failUnder?: number;
}

export function addOutputOptions(command: Command): Command {
  return command
    .optionsGroup('Results:')
    .option('--out <path>', 'a folder for the gradebooks, feedback and report, or one file')
    .addOption(
      new Option('--format <name>', 'what to print, or to write to one file').choices(FORMATS),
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

export const partialBoxOption = (): Option =>
  new Option('--allow-partial-box', "run students' code even where it cannot be fully contained");

function positive(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, such as 100.');
}

export function percentage(text: string): number {
  const value = /^\d*\.?\d+%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (value <= 100) return value;
  throw new InvalidArgumentError('Give a percentage from 0 to 100.');
}
