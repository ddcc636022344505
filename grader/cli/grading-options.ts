/** Options that several of the instructor's commands share. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { exercisesOption, jsonOption, repeatable } from './options.ts';

export const FORMATS = [
  'table',
  'json',
  'csv',
  'canvas',
  'moodle',
  'html',
  'junit',
  'markdown',
  'gradescope',
] as const;
export type Format = (typeof FORMATS)[number];

export interface OutputOptions {
  readonly json?: boolean;
  readonly format?: Format;
  readonly out?: string;
  readonly canvas?: string;
  readonly assignment?: string;
  readonly record?: string | false;
  readonly failUnder?: number;
}

export function addSelectionOptions(command: Command): Command {
  return command
    .optionsGroup('Which exercises:')
    .addOption(exercisesOption())
    .option('--lesson <slugs>', 'only the exercises of these lessons, parted by commas', repeatable)
    .option('--only <ids>', 'only these exercises, parted by commas', repeatable)
    .option('--points <id=n>', 'what an exercise is worth (repeatable)', repeatable);
}

export function addOutputOptions(command: Command): Command {
  return command
    .optionsGroup('Results:')
    .option('--out <path>', 'a folder for the gradebooks, feedback and report, or one file')
    .addOption(
      new Option('--format <name>', 'what to print, or to write to one file').choices(FORMATS),
    )
    .addOption(jsonOption().conflicts('format'))
    .option('--canvas <export>', "your Canvas gradebook's export, to fill in a copy of")
    .option('--assignment <title>', 'the column to fill in Canvas or Moodle')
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

export const allOrNothingOption = (): Option =>
  new Option('--all-or-nothing', 'give points only for a correct answer');

export const overridesOption = (): Option =>
  new Option('--overrides <table>', 'your own scores: student, exercise, score, reason');

export const partialBoxOption = (): Option =>
  new Option('--allow-partial-box', "run students' code even where it cannot be fully contained");

export function percentage(text: string): number {
  const value = /^\d*\.?\d+%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (value <= 100) return value;
  throw new InvalidArgumentError('Give a percentage from 0 to 100.');
}
