import { type Command, InvalidArgumentError, Option } from 'commander';
import { DATE_ORDERS } from '../../submissions/times.ts';
import { addEvidenceOptions } from '../evidence-options.ts';
import {
  addOutputOptions,
  addSelectionOptions,
  allOrNothingOption,
  overridesOption,
  partialBoxOption,
} from '../grading-options.ts';
import { repeatable } from '../options.ts';

const EXAMPLES = `
Examples:
  looplab grade responses.csv --answered --out results
  looplab grade submissions.zip --lesson timers --canvas Grades.csv --assignment "Quiz 1" --out results
  looplab grade students/ --exercises my-programs/ --format csv`;

export function gradeCommand(cli: Command): void {
  const command = cli
    .command('grade')
    .description('mark a class, and write its gradebook')
    .argument(
      '<submission...>',
      "folders, the site's exports, Canvas or Moodle zips, or CSV, TSV or xlsx tables",
    )
    .addHelpText('after', EXAMPLES);
  addOutputOptions(command);
  addSelectionOptions(command)
    .option('--answered', 'only the exercises that the submissions have')
    .addOption(
      new Option('--exam <file>', "each student's own puzzles, from looplab handout").conflicts(
        'exercises',
      ),
    )
    .optionsGroup('The class:')
    .option('--roster <table>', 'the class list, so that absent students appear')
    .option('--due <time>', 'leave out and list what came later, as in "2026-03-02 17:00"')
    .addOption(
      new Option('--date-order <order>', 'how to read a date such as 3/4/2026').choices(
        DATE_ORDERS,
      ),
    )
    .option(
      '--column <header=id>',
      "the exercise that a table's column answers (repeatable)",
      repeatable,
    )
    .option('--student-column <header>', 'the column that identifies the student')
    .option('--student <id>', "take all the files for this one student's")
    .optionsGroup('Marking:')
    .addOption(allOrNothingOption())
    .addOption(overridesOption())
    .addOption(partialBoxOption())
    .option('--shard <i/n>', 'mark one part of the class, for looplab merge', shard);
  addEvidenceOptions(command).action(async (paths, options) => {
    const { grade } = await import('../actions/grade.ts');
    await grade(paths, options);
  });
}

function shard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^\d+\/\d{1,4}$/.test(text) ? text.split('/').map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Write it as 1/4, 2/4 and so on up to 4/4.');
}
