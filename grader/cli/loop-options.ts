import { type Command, InvalidArgumentError, Option } from 'commander';
import { isLibuvVersion } from '../../loop/core/profile/libuv-version.ts';
import { profileFor } from '../../loop/core/profile/profile.ts';
import { type NodeMajor, PLATFORMS, type Platform } from '../../loop/core/profile/versions.ts';
import type { Settings } from '../../loop/core/run.ts';
import type { SetProgram } from '../course/program-file.ts';
import { jsonOption, nodeOption, programArgument, wholeNumber } from './options.ts';

export interface LoopOptions {
  readonly node: NodeMajor;
  readonly platform: Platform;
  readonly libuv?: string;
  readonly poolSize?: number;
  readonly json?: boolean;
}

/** A command that runs one program on our loop. */
export function loopCommand(cli: Command, name: string): Command {
  return cli
    .command(name)
    .addArgument(programArgument())
    .addOption(nodeOption())
    .addOption(
      new Option(
        '--platform <name>',
        "the system to model; all but linux are read from libuv's source",
      )
        .choices(PLATFORMS)
        .default('linux'),
    )
    .option('--libuv <version>', "libuv's version, as in process.versions.uv", libuvVersion)
    .option('--pool-size <threads>', 'UV_THREADPOOL_SIZE (default: 4)', wholeNumber(1, 1024))
    .addOption(jsonOption());
}

export function settingsFrom(options: LoopOptions, { setting }: SetProgram): Settings {
  const { node, platform, libuv, poolSize = setting?.poolSize } = options;
  return { ...setting, profile: profileFor(node, platform, libuv), poolSize };
}

function libuvVersion(text: string): string {
  if (isLibuvVersion(text)) return text;
  throw new InvalidArgumentError('Give a version such as 1.51.0.');
}
