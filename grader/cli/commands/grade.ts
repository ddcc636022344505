import { type Command, InvalidArgumentError, Option } from 'commander';
import { gradeClass } from '../../reports/grade-class.ts';
import {
  addRuleOptions,
  addSelectionOptions,
  encodingOption,
  pairs,
  partialBoxOption,
} from '../shared/assignment-options.ts';
import { addEvidenceOptions } from '../shared/evidence-options.ts';
import { note } from '../shared/output.ts';
import { addResultOptions, deliver, type ResultOptions, requestOf } from '../shared/results.ts';

const EXAMPLES = `
Examples:
  looplab grade responses.csv --answered --out results
  looplab grade submissions.zip --lesson timers --canvas Grades.csv --assignment "Quiz 1" --out results
  looplab grade responses.csv --assignment quiz-1.yaml --out results
  looplab grade students/ --exercises my-programs/ --format csv`;

export default function define(command: Command): void {
  command
    .argument(
      '<submission...>',
      "folders, the site's exports, Canvas or Moodle zips, or CSV, TSV or xlsx tables",
    )
    .addHelpText('after', EXAMPLES);
  addResultOptions(command);
  addSelectionOptions(command)
    .option('--answered', "only a table's exercises, and those that most of the class handed in")
    .addOption(
      new Option('--exam <file>', "each student's own questions, from looplab handout").conflicts(
        'exercises',
      ),
    )
    .optionsGroup('The class:')
    .option('--roster <table>', "the class list, or Moodle's grading worksheet")
    .option(
      '--column <header=id>',
      "the exercise that a table's column answers (repeatable)",
      pairs('HEADER=ID'),
    )
    .option('--student-column <header>', 'the column that identifies the student')
    .option('--student <id>', "take all the files for this one student's")
    .addOption(encodingOption())
    .option(
      '--zone <name>',
      "of times that name none, as in Europe/Berlin (default: this machine's)",
    );
  addRuleOptions(command)
    .addOption(partialBoxOption())
    .option('--shard <i/n>', 'mark one part of the class, for looplab merge', shard);
  addEvidenceOptions(command).action(async (paths: string[], options: ResultOptions) =>
    deliver(await gradeClass(paths, requestOf(options), note), options),
  );
}

function shard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^\d+\/\d{1,4}$/.test(text) ? text.split('/').map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Write it as 1/4, 2/4 and so on up to 4/4.');
}
