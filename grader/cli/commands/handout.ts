import { type Command, Option } from 'commander';
import { writeWhole } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { refuseToReplaceWithin } from '../../common/own-files.ts';
import { plural, shellWord } from '../../common/terminal-text.ts';
import { readAbout } from '../../course/about.ts';
import { type EvidenceOptions, evidenceSource } from '../../evidence/exercise-evidence.ts';
import type { Assignment } from '../../grading/assignment.ts';
import { newPuzzleExam, type PuzzleExam } from '../../grading/exam.ts';
import { assignedCourse } from '../../grading/selection.ts';
import { writeExam } from '../../publish/paper/exam-folder.ts';
import { HANDOUT_FORMATS, type PaperFormat } from '../../publish/paper/handout.ts';
import { drawnFromPool, generated, sameForAll } from '../../publish/paper/questions.ts';
import { readRoster } from '../../submissions/roster.ts';
import { prepareEncodings } from '../../submissions/text.ts';
import {
  type AssignmentOptions,
  addAssignedOptions,
  assignmentOf,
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

interface Options
  extends AssignmentOptions,
    EvidenceOptions,
    Pick<PuzzleExam, 'count' | 'topic' | 'difficulty'> {
  readonly seed?: string;
  readonly out?: string;
  readonly format?: PaperFormat;
  readonly title?: string;
}

const DEFAULT_TITLE = 'The event loop';

const EXAMPLES = `
Examples:
  looplab handout --lesson timers                    text to paste into a form
  looplab handout --lesson timers --out quiz.html    a page to print
  looplab handout pool --seed SECRET --count 5 --roster roster.csv --out exam    drawn from your own
  looplab handout --seed SECRET --count 5 --roster roster.csv --out exam         generated puzzles`;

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
    .option('--title <text>', "the heading (default: the assignment's, or the course's)");
  addAssignedOptions(command)
    .optionsGroup('Different questions for each student:')
    .option('--seed <text>', 'keep it secret. It draws from the exercises named, or else generates')
    .option('--roster <table>', 'the students')
    .addOption(encodingOption())
    .option('--count <count>', 'questions for each', wholeNumber(1, 100), 5)
    .addOption(topicOption())
    .addOption(difficultyOption())
    .optionsGroup('Checking the programs:');
  addEvidenceOptions(command).action((_course, options: Options) => {
    const assignment = assignmentOf(options);
    const write = (options.seed ?? options.roster) === undefined ? forClass : forEachStudent;
    const { course } = assignment;
    const title = options.title ?? assignment.title ?? (course && readAbout(course).title);
    return write(assignment, title ?? DEFAULT_TITLE, options);
  });
}

async function forClass(assignment: Assignment, title: string, options: Options): Promise<void> {
  const { out, format = /\.html?$/i.test(out ?? '') ? 'html' : 'text' } = options;
  const { folder, exercises } = assignedCourse(assignment);
  if (out !== undefined) refuseToReplaceWithin(out, [folder]);
  const { questions, notes } = await sameForAll(exercises, evidenceSource(options, note));
  const text = HANDOUT_FORMATS[format](title, [{ questions }]);
  if (out === undefined) print(text.trimEnd());
  else writeWhole(out, text);
  for (const line of notes) note(line);
  if (out !== undefined) note(`Wrote ${plural(questions.length, 'question')} to ${out}.`);
}

async function forEachStudent(assignment: Assignment, title: string, options: Options) {
  const { seed, out, count, topic, difficulty, format = 'html' } = options;
  const { roster, encoding, course, exercises, lessons } = assignment;
  if (!seed || !roster || !out)
    throw new InputError('An exam for each student needs all of --seed, --roster and --out.');
  const hasPool = (course ?? exercises ?? lessons) !== undefined;
  if (hasPool && (topic ?? difficulty)) {
    throw new InputError(
      '--topic and --difficulty are for generated puzzles. Narrow a pool with --lesson or --only.',
    );
  }
  await prepareEncodings(encoding);
  const { people } = await readRoster(roster, encoding);
  const students = people.map(({ id, name, aliases }) => ({ id, name, aliases }));
  const request = { seed, count, topic, difficulty, students };
  const papers = hasPool
    ? await drawnFromPool(
        assignedCourse(assignment).exercises,
        request,
        evidenceSource(options, note),
      )
    : generated(newPuzzleExam(request), assignment);
  const paths = writeExam(papers, out, title, format);
  for (const line of papers.notes) note(line);
  print([
    `Wrote ${plural(students.length, 'handout')} to ${paths.handouts}, and all of them, to print, to ${paths.class}.`,
    `Keep ${paths.key} and ${paths.exam} to yourself. Mark with: looplab grade ANSWERS --exam ${shellWord(paths.exam)}`,
  ]);
}
