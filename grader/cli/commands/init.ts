import { join } from 'node:path';
import type { Command } from 'commander';
import { Option } from 'commander';
import { loadCourse } from '../../course/course.ts';
import { createWorkbook, pageOf } from '../../publish/workbook/pages.ts';
import type { CiOptions } from '../../publish/workflow/set-up.ts';
import { exercisesOption, percentage, wholeNumber } from '../shared/options.ts';
import { print } from '../shared/output.ts';

const DEFAULT_FOLDER = 'looplab-exercises';

/** GitHub allows a matrix 256 jobs. */
const MAX_SHARDS = 256;

export default function define(command: Command): void {
  command
    .argument('[dir]', `the folder to write into (default: ${DEFAULT_FOLDER})`)
    .addOption(exercisesOption());
  addCiOptions(command).action(
    (folder: string | undefined, options: CiOptions & { ci?: boolean }) =>
      options.ci ? initCi(folder ?? '.', options) : initWorkbook(folder ?? DEFAULT_FOLDER, options),
  );
}

async function initCi(repository: string, options: CiOptions): Promise<void> {
  const { setUpCi } = await import('../../publish/workflow/set-up.ts');
  const { written, submissions } = setUpCi(repository, join(repository, DEFAULT_FOLDER), options);
  print([
    ...written.map((path) => `Wrote ${path}`),
    `Commit both. Each push then marks ${submissions} on fresh runs from Linux, macOS and Windows, and shows the verdicts in the run's summary.`,
  ]);
}

function initWorkbook(folder: string, { exercises }: CiOptions): void {
  const pages = loadCourse(exercises).exercises.map(pageOf);
  const written = createWorkbook(folder, pages);
  const kept = pages.length - written;
  const course = exercises === undefined ? '' : ` --exercises ${quoted(exercises)}`;
  print([
    `Answer files in ${folder}: ${written} new${kept > 0 ? `, ${kept} left as they were` : ''}.`,
    `Next: looplab watch ${quoted(folder)}${course}`,
  ]);
}

function quoted(path: string): string {
  if (/^[\w./:-]+$/.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

function addCiOptions(command: Command): Command {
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
