import { type Command, Option } from 'commander';
import { InputError } from '../../common/input-error.ts';
import { isSameFile } from '../../common/own-files.ts';
import { listNote, shellWord } from '../../common/terminal-text.ts';
import { BUILT_IN_COURSE, type Course } from '../../course/course.ts';
import { assignedCourse } from '../../grading/selection.ts';
import { createHomework, createSelfStudy } from '../../publish/workbook/create.ts';
import { KIT, readKit } from '../../publish/workbook/homework-kit.ts';
import {
  answersIn,
  type CiOptions,
  planHomeworkCi,
  setUpMarkingCi,
} from '../../publish/workflow/set-up.ts';
import { WORKBOOK_NAME } from '../../submissions/folder-layout.ts';
import {
  type AssignmentOptions,
  addAssignedOptions,
  assignmentOf,
  gradeCommandFor,
} from '../shared/assignment-options.ts';
import { percentage, wholeNumber } from '../shared/options.ts';
import { note, print } from '../shared/output.ts';

type Options = AssignmentOptions &
  CiOptions & { readonly ci?: boolean; readonly homework?: boolean };

/** GitHub allows a matrix 256 jobs. */
const MAX_SHARDS = 256;

const EXAMPLES = `
Examples:
  looplab init                                     our course, to study by yourself
  looplab init week-1 --exercises course           your course, as homework to hand out
  looplab init week-1 --homework --lesson timers   some of ours, as homework
  looplab init repo --ci --exercises course        homework, as a repository for students to copy`;

export default function define(command: Command): void {
  command
    .argument('[dir]', `the folder to write into (default: ${WORKBOOK_NAME})`)
    .addHelpText('after', EXAMPLES)
    .option(
      '--homework',
      'leave out every answer (the default for a course or an assignment of yours)',
    )
    .option('--no-homework', 'for self-study, marked against the whole course');
  addCiOptions(addAssignedOptions(command)).action(init);
}

function init(named: string | undefined, options: Options): void {
  const folder = named ?? WORKBOOK_NAME;
  if (options.ci) initCi(named ?? '.', options);
  else if (isHomework(options)) initHomework(folder, options);
  else initSelfStudy(folder, courseOf(options));
}

const courseOf = (options: Options): Course => assignedCourse(assignmentOf(options));

/** Our course is public. Anyone else's is taken to be secret. */
function isHomework({ homework, exercises, assignment }: Options): boolean {
  const isOurs = exercises === undefined || isSameFile(exercises, BUILT_IN_COURSE);
  return homework ?? (!isOurs || assignment !== undefined);
}

function initSelfStudy(folder: string, course: Course): void {
  const flag = course.builtIn ? '' : ` --exercises ${shellWord(course.folder)}`;
  print([
    answerFiles(folder, createSelfStudy(folder, course)),
    `Next: looplab watch ${shellWord(folder)}${flag}`,
  ]);
}

function initHomework(folder: string, options: Options, repository?: string): void {
  const made = createHomework(folder, courseOf(options), repository);
  print([
    answerFiles(folder, made),
    `This is homework, so it holds no solution, hint or hidden case. Students follow its ${made.questions}, and run: node ${KIT} watch`,
    `Mark what they hand in with: ${gradeCommandFor('SUBMISSIONS', options)}`,
  ]);
  const cautions = [
    listNote(
      'These files have been edited. Before you hand them out, see that they hold no answer',
      made.edited,
    ),
    listNote('These files are no longer part of the homework, and can be deleted', made.dropped),
    listNote(
      'Students cannot try their code on these, since no case has "visible: true"',
      made.untried,
    ),
  ];
  for (const line of cautions.flat()) note(line);
}

function initCi(repository: string, options: Options): void {
  if (options.submissions === undefined) {
    const folder = answersIn(repository, options);
    if (isHomework(options) || (options.homework === undefined && readKit(folder))) {
      const writeWorkflow = planHomeworkCi(repository, folder, options);
      if (isHomework(options)) initHomework(folder, options, repository);
      print([
        `Wrote ${writeWorkflow()}`,
        "Commit everything. Each push then tries the answers on the visible cases, and shows that in the run's summary.",
      ]);
      return;
    }
  }
  if (options.assignment ?? options.only ?? options.lesson ?? options.points) {
    throw new InputError(
      'A workflow that marks takes a whole course. Add --homework to set a part of one, or give --exercises a folder of only those.',
    );
  }
  const { written, submissions } = setUpMarkingCi(repository, courseOf(options), options);
  print([
    ...written.map((path) => `Wrote ${path}`),
    `Commit both. Each push then marks ${submissions} on fresh runs from Linux, macOS and Windows, and shows the verdicts in the run's summary.`,
  ]);
}

function answerFiles(folder: string, { fresh, kept }: { fresh: number; kept: number }): string {
  return `Answer files in ${folder}: ${fresh} new${kept > 0 ? `, ${kept} left as they were` : ''}.`;
}

function addCiOptions(command: Command): Command {
  const forCi = (flags: string, description: string): Option =>
    new Option(flags, description).implies({ ci: true });
  return command
    .optionsGroup('GitHub Actions:')
    .option(
      '--ci',
      'give the repository in [dir] (default: .) a workflow that tries homework, or else marks on Linux, macOS and Windows',
    )
    .addOption(
      forCi(
        '--answers <dir>',
        "a student's own answers (the default: init's folder, or else the repository)",
      ),
    )
    .addOption(
      forCi('--submissions <path>', "a class's submissions").conflicts(['answers', 'homework']),
    )
    .addOption(
      forCi('--shards <count>', 'split the class over this many machines').argParser(
        wholeNumber(1, MAX_SHARDS),
      ),
    )
    .addOption(
      forCi('--fail-under <percent>', 'fail the run if any score is below this').argParser(
        percentage,
      ),
    );
}
