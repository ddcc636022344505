import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../../common/input-error.ts';
import type { PuzzleSetRequest } from '../../puzzles/generate.ts';
import { DIFFICULTIES, TOPICS } from '../../puzzles/recipes.ts';
import { jsonOption, wholeNumber } from '../options.ts';
import { print, printJson } from '../output.ts';

const MAX_COUNT = 10_000;

interface Options extends PuzzleSetRequest {
  readonly out: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function generateCommand(cli: Command): void {
  cli
    .command('generate')
    .description('write puzzles to predict; the folder is a course for --exercises')
    .requiredOption('--seed <text>', 'the same seed gives the same puzzles')
    .option('--count <n>', 'how many', wholeNumber(1, MAX_COUNT), 10)
    .requiredOption('--out <dir>', 'the folder to write them into')
    .addOption(new Option('--topic <topic>', 'default: each in turn').choices(TOPICS))
    .option('--difficulty <n>', '1 to 5 (default: rising)', wholeNumber(1, DIFFICULTIES.length))
    .option('--student <id>', "this student's own version of each puzzle")
    .option('--force', 'replace different files of the same names')
    .addOption(jsonOption())
    .action(generate);
}

async function generate(options: Options): Promise<void> {
  const { generatePuzzles } = await import('../../puzzles/generate.ts');
  const { readText, writeWhole } = await import('../../common/files.ts');
  const puzzles = generatePuzzles(options).map(({ id, topic, difficulty, program }) => {
    return { id, topic, difficulty, path: join(options.out, program.filename), program };
  });
  const clash = puzzles.find(
    ({ path, program }) => !options.force && existsSync(path) && readText(path) !== program.source,
  );
  if (clash) {
    throw new InputError(
      `${clash.path} holds another program, so nothing was written. Choose another folder, or add --force.`,
    );
  }
  for (const { path, program } of puzzles) writeWhole(path, program.source);
  if (options.json) return printJson({ puzzles: puzzles.map(({ program: _, ...rest }) => rest) });
  print(
    `Wrote ${puzzles.length} ${puzzles.length === 1 ? 'puzzle' : 'puzzles'} to ${options.out}.`,
  );
}
