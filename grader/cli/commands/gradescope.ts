import { type Command, Option } from 'commander';
import { addSelectionOptions, allOrNothingOption } from '../assignment-options.ts';
import { addEvidenceOptions } from '../evidence-options.ts';
import { partialBoxOption } from '../grading-options.ts';

const VISIBILITIES = ['after_published', 'after_due_date', 'visible', 'hidden'];

export function gradescopeCommand(cli: Command): void {
  const actions = () => import('../actions/gradescope.ts');
  const command = cli
    .command('gradescope')
    .description('pack an autograder to upload to Gradescope')
    .option('--out <file>', 'the zip to write', 'autograder.zip')
    .addOption(
      new Option(
        '--visibility <when>',
        'when students see their feedback, which gives answers away',
      )
        .choices(VISIBILITIES)
        .default(VISIBILITIES[0]),
    );
  addSelectionOptions(command)
    .optionsGroup('Marking:')
    .addOption(allOrNothingOption())
    .addOption(partialBoxOption());
  addEvidenceOptions(command).action(async (options) => (await actions()).packAutograder(options));

  cli
    .command('gradescope-run', { hidden: true })
    .description('what a packed autograder runs for each submission')
    .argument('<folder>', 'holds source, submission and results')
    .action(async (folder: string) => (await actions()).runAutograder(folder));
}
