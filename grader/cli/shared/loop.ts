/** What the commands that run a program on our loop have in common. */

import { type Command, InvalidArgumentError } from 'commander';
import { type Stop, withProgramPath } from '../../../loop/core/halt.ts';
import { type Order, shownLines } from '../../../loop/core/order.ts';
import { lineInWords } from '../../../loop/core/place.ts';
import { isLibuvVersion } from '../../../loop/core/profile/libuv-version.ts';
import { type Profile, profileFor } from '../../../loop/core/profile/profile.ts';
import {
  DEFAULT_MAJOR,
  NODE_MAJORS,
  type NodeMajor,
  PLATFORMS,
  type Platform,
} from '../../../loop/core/profile/versions.ts';
import type { Settings } from '../../../loop/core/run.ts';
import { shellWord } from '../../common/terminal-text.ts';
import type { SetProgram } from '../../course/program-file.ts';
import { systemName } from '../../marking/evidence.ts';
import {
  exercisesOption,
  jsonOption,
  programArgument,
  systemAmong,
  wholeNumber,
} from './options.ts';

export interface LoopOptions {
  readonly node: NodeMajor;
  readonly platform: Platform;
  readonly libuv?: string;
  readonly poolSize?: number;
  readonly exercises?: string;
  readonly json?: boolean;
}

const MAJORS = NODE_MAJORS.join(', ');

export function addLoopOptions(command: Command): Command {
  return command
    .addArgument(programArgument())
    .option('--node <major>', `the Node version to model: ${MAJORS}`, modelledMajor, DEFAULT_MAJOR)
    .option(
      '--platform <system>',
      "the system to model: linux, or macos or windows as libuv's source has them",
      systemAmong(PLATFORMS),
      'linux',
    )
    .option('--libuv <version>', "libuv's version, as in process.versions.uv", libuvVersion)
    .option('--pool-size <count>', 'UV_THREADPOOL_SIZE (default: 4)', wholeNumber(1, 1024))
    .addOption(exercisesOption())
    .addOption(jsonOption());
}

/** A program that belongs to an exercise runs with the files and the pool that are set for it. */
export function settingsFrom(
  options: LoopOptions,
  { setting }: SetProgram,
): Settings & { readonly profile: Profile } {
  const { node, platform, libuv, poolSize = setting?.poolSize } = options;
  return { ...setting, profile: profileFor(node, platform, libuv), poolSize };
}

function modelledMajor(text: string): NodeMajor {
  const major = NODE_MAJORS.find((known) => String(known) === text.replace(/^v/i, ''));
  if (major === undefined) throw new InvalidArgumentError(`Choose ${MAJORS}.`);
  return major;
}

function libuvVersion(text: string): string {
  if (isLibuvVersion(text)) return text;
  throw new InvalidArgumentError('Give a version such as 1.51.0.');
}

/** A program's path, for a command that is printed to be pasted. */
export const pathWord = (path: string): string =>
  shellWord(path.startsWith('-') ? `./${path}` : path);

export const platformFlag = (platform: Platform): string[] =>
  platform === 'linux' ? [] : [`--platform ${systemName(platform).toLowerCase()}`];

/** Makes the command in a refusal fit to be pasted. */
export const withPath = (message: string, path: string): string =>
  withProgramPath(message, pathWord(path));

export function describeStop(path: string, { kind, line, file, message }: Stop): string {
  const isEndless = kind.startsWith('endless');
  return `${path}: ${withPath(message, path)}${isEndless && line ? ` It was stopped at ${lineInWords({ line, file })}.` : ''}`;
}

/**
 * An order as a terminal shows it. Streams are named if it uses stderr, and an exit status of 0 is
 * stated only if one of the orders that it is listed `among` has another.
 */
export function orderText(order: Order, among: readonly Order[]): string[] {
  const { stderr, exitCode } = order;
  const lines = shownLines(order).map(({ stream, text }) =>
    stderr.length > 0 ? `  ${stream} | ${text}` : `  | ${text}`,
  );
  const ending = exitCode === null ? '(does not exit)' : `exit status ${exitCode}`;
  return [
    ...(lines.length > 0 ? lines : ['  | (nothing)']),
    ...(among.some((each) => each.exitCode !== 0) ? [`  ${ending}`] : []),
  ];
}
