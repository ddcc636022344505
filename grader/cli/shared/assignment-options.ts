/** The flags that are shorthand for an assignment's file. */

import { type Command, InvalidArgumentError, Option } from 'commander';
import { present } from '../../common/lists.ts';
import { shellWord } from '../../common/terminal-text.ts';
import {
  type Assignment,
  ATTEMPT_RULES,
  amended,
  FIELDS,
  isAssignmentFile,
} from '../../grading/assignment.ts';
import { readAssignment } from '../../grading/assignment-file.ts';
import { DATE_ORDERS } from '../../submissions/times.ts';
import { exercisesOption } from './options.ts';

type Table = Readonly<Record<string, string>>;

/** The fields whose flag has another name. */
type Renamed =
  'title' | 'course' | 'exercises' | 'lessons' | 'dropped' | 'extensions' | 'columns' | 'matches';

export interface AssignmentOptions extends Omit<Assignment, Renamed> {
  /** A title, or the path of a file. */
  readonly assignment?: string;
  readonly exercises?: string;
  readonly only?: readonly string[];
  readonly lesson?: readonly string[];
  readonly drop?: readonly string[];
  readonly extend?: Table;
  readonly column?: Table;
  readonly match?: Table;
}

export const assignmentFileIn = ({ assignment }: AssignmentOptions): string | undefined =>
  isAssignmentFile(assignment ?? '') ? assignment : undefined;

export function assignmentFromFlags(options: AssignmentOptions): Assignment {
  return {
    ...Object.fromEntries(Object.entries(options).filter(([name]) => name in FIELDS)),
    title: assignmentFileIn(options) === undefined ? options.assignment : undefined,
    course: options.exercises,
    exercises: options.only,
    lessons: options.lesson,
    dropped: options.drop,
    extensions: options.extend,
    columns: options.column,
    matches: options.match,
  };
}

export function addSelectionOptions(command: Command): Command {
  return command
    .optionsGroup('Which exercises:')
    .addOption(exercisesOption())
    .option('--lesson <slugs>', 'only the exercises of these lessons, parted by commas', list)
    .option('--only <ids>', 'only these exercises, parted by commas', list)
    .addOption(pointsOption());
}

/** For a command that hands out what `grade` will mark. `assignmentOf` reads these. */
export function addAssignedOptions(command: Command): Command {
  return addSelectionOptions(command).option(
    '--assignment <file>',
    "the exercises and points of an assignment's .yaml file",
  );
}

/** The command that marks what was handed out with these options. */
export function gradeCommandFor(submissions: string, options: AssignmentOptions): string {
  const { assignment, exercises, lesson, only, points = {} } = options;
  const worth = Object.entries(points).map(([id, value]) => `${id}=${value}`);
  const flags = Object.entries({ assignment, exercises, lesson, only, points: worth })
    .filter(([, value]) => value?.length)
    .map(([name, value]) => `--${name} ${shellWord(String(value))}`);
  return ['looplab grade', submissions, ...flags].join(' ');
}

export function assignmentOf(options: AssignmentOptions): Assignment {
  const { assignment: file } = options;
  const flags = assignmentFromFlags({ ...options, assignment: undefined });
  return amended(file === undefined ? {} : readAssignment(file), flags);
}

export const pointsOption = (): Option =>
  new Option('--points <id=n>', 'what an exercise is worth (repeatable)').argParser(
    (text, earlier: Record<string, number> | undefined) => {
      const entries = list(text).map((entry) => {
        const [, id, value] = /^(.+?)\s*=\s*(\d*\.?\d+)$/.exec(entry) ?? [];
        if (value === undefined) throw new InvalidArgumentError('Write it as ID=2.5.');
        return [id, Number(value)];
      });
      return { ...earlier, ...Object.fromEntries(entries) };
    },
  );

export const allOrNothingOption = (): Option =>
  new Option('--all-or-nothing', 'give points only for a correct answer');

export const encodingOption = (): Option =>
  new Option(
    '--encoding <name>',
    'of text that is not UTF-8; FILE=NAME for one file (repeatable)',
  ).argParser(pairs('windows-1252', '*'));

/** What `grade` can be told, and `regrade` can change. */
export function addRuleOptions(command: Command): Command {
  return command
    .optionsGroup('Deadlines and attempts:')
    .option('--due <time>', 'the deadline, as in "2026-03-02 17:00"')
    .option(
      '--late-penalty <rule>',
      'count late work, less 20% or "10% per day" (default: it does not count)',
    )
    .option(
      '--extend <student=time>',
      "one student's own deadline (repeatable)",
      pairs('STUDENT=2026-03-04'),
    )
    .addOption(
      new Option('--attempt <rule>', 'which one counts (default: latest)').choices(ATTEMPT_RULES),
    )
    .addOption(
      new Option('--date-order <order>', 'how to read a date such as 3/4/2026').choices(
        DATE_ORDERS,
      ),
    )
    .optionsGroup('Marking:')
    .option('--drop <ids>', 'count these exercises for nobody', list)
    .addOption(allOrNothingOption())
    .option(
      '--match <id=student>',
      'whose work it is that was kept apart (repeatable)',
      pairs('ID=STUDENT'),
    )
    .option('--overrides <table>', 'your own scores: student, exercise, score, reason');
}

/** A parser for an option that is given once for each `name=value`. */
export function pairs(
  example: string,
  bareName?: string,
): (text: string, earlier?: Table) => Table {
  return (text, earlier) => {
    const [, name = bareName, value] = /^(?:(.+)=)?([^=]+)$/s.exec(text) ?? [];
    if (!name || !value) throw new InvalidArgumentError(`Write it as "${example}".`);
    return { ...earlier, [name.trim()]: value.trim() };
  };
}

function list(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...present(...text.split(',').map((item) => item.trim()))];
}

export const partialBoxOption = (): Option =>
  new Option('--allow-partial-box', "run students' code even where it cannot be fully contained");
