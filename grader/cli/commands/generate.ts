import type { Command } from 'commander';
import { plural } from '../../common/terminal-text.ts';
import { writePuzzles } from '../../publish/puzzle-course.ts';
import type { PuzzleSetRequest } from '../../puzzles/generate.ts';
import { difficultyOption, jsonOption, topicOption, wholeNumber } from '../shared/options.ts';
import { print, printJson } from '../shared/output.ts';

const MAX_COUNT = 10_000;

interface Options extends PuzzleSetRequest {
  readonly out: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export default function define(command: Command): void {
  command
    .requiredOption('--seed <text>', 'the same seed gives the same puzzles')
    .option('--count <count>', 'how many', wholeNumber(1, MAX_COUNT), 10)
    .requiredOption('--out <dir>', 'the folder to write them into')
    .addOption(topicOption())
    .addOption(difficultyOption())
    .option('--student <id>', "this student's own version of each puzzle")
    .option('--force', 'replace different files of the same names')
    .addOption(jsonOption())
    .action(generate);
}

function generate(options: Options): void {
  const puzzles = writePuzzles(options, options.out, options.force);
  if (options.json) printJson({ puzzles });
  else print(`Wrote ${plural(puzzles.length, 'puzzle')} to ${options.out}.`);
}
