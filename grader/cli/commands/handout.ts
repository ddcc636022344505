import { type Command, Option } from 'commander';
import { DIFFICULTIES, TOPICS } from '../../puzzles/recipes.ts';
import { addSelectionOptions, encodingOption } from '../assignment-options.ts';
import { addEvidenceOptions } from '../evidence-options.ts';
import { wholeNumber } from '../options.ts';

const EXAMPLES = `
Examples:
  looplab handout --lesson timers                    text to paste into a form
  looplab handout --lesson timers --out quiz.html    a page to print
  looplab handout --seed SECRET --count 5 --roster roster.csv --out exam`;

export function handoutCommand(cli: Command): void {
  const command = cli
    .command('handout')
    .description('print questions and answer instructions, for a form or for paper')
    .addHelpText('after', EXAMPLES)
    .option('--out <path>', 'an .html or .txt file; with --seed, a folder')
    .addOption(
      new Option('--format <name>', 'default: html in a folder or an .html file').choices([
        'text',
        'html',
      ]),
    )
    .option('--title <text>', 'the heading', 'The event loop');
  addSelectionOptions(command)
    .optionsGroup('Different puzzles for each student:')
    .addOption(
      new Option('--seed <text>', 'keep it secret').conflicts(['exercises', 'lesson', 'only']),
    )
    .option('--roster <table>', 'the students')
    .addOption(encodingOption())
    .option('--count <n>', 'puzzles for each', wholeNumber(1, 100), 5)
    .addOption(new Option('--topic <topic>', 'default: each in turn').choices(TOPICS))
    .option('--difficulty <n>', '1 to 5 (default: rising)', wholeNumber(1, DIFFICULTIES.length))
    .optionsGroup('Checking the programs:');
  addEvidenceOptions(command).action(async (options) => {
    const { handout } = await import('../actions/handout.ts');
    await handout(options);
  });
}
