import { type Command, Option } from 'commander';
import { plural } from '../../common/terminal-text.ts';
import { type AutograderOptions, packAutograder } from '../../publish/autograder/autograder.ts';
import {
  type AssignmentOptions,
  addSelectionOptions,
  allOrNothingOption,
  assignmentFromFlags,
  partialBoxOption,
} from '../shared/assignment-options.ts';
import { addEvidenceOptions } from '../shared/evidence-options.ts';
import { addCourseArgument } from '../shared/options.ts';
import { note, print } from '../shared/output.ts';

const VISIBILITIES = ['after_published', 'after_due_date', 'visible', 'hidden'];

export default function define(command: Command): void {
  addCourseArgument(command)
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
  addEvidenceOptions(command).action(
    async (_course, options: AssignmentOptions & AutograderOptions) => {
      const { exercises, maxScore } = await packAutograder(
        assignmentFromFlags(options),
        options,
        note,
      );
      print(
        `Wrote ${options.out}, with ${plural(exercises.length, 'exercise')}. Upload it under Configure Autograder, and set the autograder's points to ${maxScore}.`,
      );
    },
  );
}
