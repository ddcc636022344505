import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { systemName } from '../../marking/evidence.ts';
import { DIFFICULTIES, TOPICS } from '../../puzzles/recipes.ts';

export const programArgument = (): Argument =>
  new Argument('<program>', "a .js, .cjs, .mjs or .ts file, or an exercise's folder or id");

export const jsonOption = (): Option => new Option('--json', 'print JSON instead of text');

export const exercisesOption = (): Option =>
  new Option(
    '--exercises <dir>',
    'a folder of exercises or of bare programs (default: the built-in course)',
  );

/** For a command whose subject is a course, which is then named with `--exercises` or without. */
export function addCourseArgument(command: Command): Command {
  return command.argument('[course]', 'the same as --exercises').hook('preAction', () => {
    const [course] = command.args;
    if (course === undefined) return;
    if (command.opts().exercises) command.error('error: name the course once, not twice');
    command.setOptionValue('exercises', course);
  });
}

export const topicOption = (): Option =>
  new Option('--topic <topic>', 'default: each in turn').choices(TOPICS);

export const difficultyOption = (): Option =>
  new Option('--difficulty <level>', '1 to 5 (default: rising)').argParser(
    wholeNumber(1, DIFFICULTIES.length),
  );

/** Takes `22` and `v22`. */
export const parseMajor = (text: string): number => wholeNumber(10, 99)(text.replace(/^v/i, ''));

/** A parser for `--platform`, which takes a system's everyday name, or Node's name for it. */
export function systemAmong<System extends string>(systems: readonly System[]) {
  const names = systems.map((system) => systemName(system).toLowerCase());
  return (text: string): System => {
    const typed = text.toLowerCase();
    const system = systems.find((known, index) => typed === known || typed === names[index]);
    if (system !== undefined) return system;
    throw new InvalidArgumentError(`Choose ${names.slice(0, -1).join(', ')} or ${names.at(-1)}.`);
  };
}

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A parser for an option that may be given several times. */
export function repeatable(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function percentage(text: string): number {
  const value = /^\d*\.?\d+%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (value <= 100) return value;
  throw new InvalidArgumentError('Give a percentage from 0 to 100.');
}

export const timeoutOption = (): Option =>
  new Option('--timeout <seconds>', 'the time limit for one real run (default: 10)').argParser(
    wholeNumber(1, 3600),
  );

export const nodePathOption = (): Option =>
  new Option('--node-path <binary>', 'the real Node to run (default: the one running looplab)');
