import { type Command, Option } from 'commander';
import { writeWhole } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { plural } from '../../common/terminal-text.ts';
import type { EvidenceOptions } from '../../evidence/exercise-evidence.ts';
import { HANDOUT_FORMATS } from '../../publish/handout.ts';
import type { ExamRequest } from '../../publish/questions.ts';
import { questionsFor, writeExam } from '../../publish/questions.ts';
import type { AssignmentOptions } from '../shared/assignment-options.ts';
import {
  addSelectionOptions,
  assignmentFromFlags,
  encodingOption,
} from '../shared/assignment-options.ts';
import { addEvidenceOptions } from '../shared/evidence-options.ts';
import {
  addCourseArgument,
  difficultyOption,
  topicOption,
  wholeNumber,
} from '../shared/options.ts';
import { note, print } from '../shared/output.ts';

type Options = AssignmentOptions &
  EvidenceOptions &
  Omit<ExamRequest, 'seed' | 'roster' | 'out'> & { readonly seed?: string; readonly out?: string };

const EXAMPLES = `
Examples:
  looplab handout --lesson timers                    text to paste into a form
  looplab handout --lesson timers --out quiz.html    a page to print
  looplab handout --seed SECRET --count 5 --roster roster.csv --out exam`;

export default function define(command: Command): void {
  addCourseArgument(command)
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
    .option('--count <count>', 'puzzles for each', wholeNumber(1, 100), 5)
    .addOption(topicOption())
    .addOption(difficultyOption())
    .optionsGroup('Checking the programs:');
  addEvidenceOptions(command).action((_course, options: Options) =>
    (options.seed ?? options.roster) === undefined ? forClass(options) : forEachStudent(options),
  );
}

async function forClass(options: Options): Promise<void> {
  const { out, title, format = /\.html?$/i.test(out ?? '') ? 'html' : 'text' } = options;
  const { questions, notes } = await questionsFor(assignmentFromFlags(options), options, note);
  const text = HANDOUT_FORMATS[format]({ title, questions });
  if (out === undefined) print(text.trimEnd());
  else writeWhole(out, text);
  for (const line of notes) note(line);
  if (out !== undefined) note(`Wrote ${plural(questions.length, 'question')} to ${out}.`);
}

async function forEachStudent(options: Options): Promise<void> {
  const { seed, roster, out, exercises } = options;
  if (!seed || !roster || !out || exercises)
    throw new InputError(
      'Puzzles for each student need all of --seed, --roster and --out, and no course.',
    );
  const request = { ...options, seed, roster, out };
  const { examPath, folder, count } = await writeExam(assignmentFromFlags(options), request);
  print([
    `Wrote ${plural(count, 'handout')} to ${folder}.`,
    `${examPath} holds the seed, so keep it to yourself. Mark with: looplab grade ANSWERS --exam ${examPath}`,
  ]);
}
