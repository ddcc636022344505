/** The `--ci` half of `looplab init`. */
import { type Command, Option } from 'commander';
import { percentage } from './grading-options.ts';
import { wholeNumber } from './options.ts';
import { print } from './output.ts';

export interface CiOptions {
  readonly ci?: boolean;
  readonly exercises?: string;
  readonly answers?: string;
  readonly submissions?: string;
  readonly shards?: number;
  readonly failUnder?: number;
}

/** GitHub allows a matrix 256 jobs. */
const MAX_SHARDS = 256;

export function addCiOptions(command: Command): Command {
  const forCi = (flags: string, description: string): Option =>
    new Option(flags, description).implies({ ci: true });
  return command
    .optionsGroup('GitHub Actions:')
    .option(
      '--ci',
      'instead, give the repository in [dir] (default: .) a workflow that marks on Linux, macOS and Windows',
    )
    .addOption(
      forCi(
        '--answers <dir>',
        "a student's own answers (the default: init's folder, or else the repository)",
      ),
    )
    .addOption(forCi('--submissions <path>', "a class's submissions").conflicts('answers'))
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

/** `workbook` is where plain `init` puts the answers. */
export async function initCi(
  repository: string,
  workbook: string,
  options: CiOptions,
): Promise<void> {
  const { setUpCi } = await import('../publish/workflow/set-up.ts');
  const { written, submissions } = setUpCi({ ...options, repository, workbook });
  print([
    ...written.map((path) => `Wrote ${path}`),
    `Commit both. Each push then marks ${submissions} on fresh runs from Linux, macOS and Windows, and shows the verdicts in the run's summary.`,
  ]);
}
