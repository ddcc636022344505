import { Argument, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_MAJOR, NODE_MAJORS, type NodeMajor } from '../../loop/core/profile/versions.ts';

export const programArgument = (): Argument =>
  new Argument('<program>', 'a .js, .cjs, .mjs or .ts file');

export const jsonOption = (): Option => new Option('--json', 'print JSON instead of text');

export const exercisesOption = (): Option =>
  new Option(
    '--exercises <dir>',
    'a folder of exercises or of bare programs (default: the built-in course)',
  );

export const nodePathOption = (): Option =>
  new Option('--node-path <binary>', 'the real Node to run (default: the one running looplab)');

/** Gives `options.node`, a `NodeMajor`. */
export const nodeOption = (): Option =>
  new Option('--node <major>', `the Node version to model: ${NODE_MAJORS.join(', ')}`)
    .default(DEFAULT_MAJOR)
    .argParser(parseMajor);

function parseMajor(text: string): NodeMajor {
  const major = NODE_MAJORS.find((known) => String(known) === text.replace(/^v/i, ''));
  if (major === undefined) throw new InvalidArgumentError(`Choose ${NODE_MAJORS.join(', ')}.`);
  return major;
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
