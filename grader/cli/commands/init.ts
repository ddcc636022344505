import type { Command } from 'commander';
import { addCiOptions, type CiOptions, initCi } from '../ci-options.ts';
import { exercisesOption } from '../options.ts';
import { print } from '../output.ts';

const DEFAULT_FOLDER = 'looplab-exercises';

interface InitOptions extends CiOptions {
  readonly exercises?: string;
}

export function initCommand(cli: Command): void {
  const command = cli
    .command('init')
    .description('write the exercises as files to answer; no file is ever overwritten')
    .argument('[dir]', `the folder to write into (default: ${DEFAULT_FOLDER})`)
    .addOption(exercisesOption());
  addCiOptions(command).action((folder: string | undefined, options: InitOptions) =>
    options.ci
      ? initCi(folder ?? '.', DEFAULT_FOLDER, options)
      : initWorkbook(folder ?? DEFAULT_FOLDER, options),
  );
}

async function initWorkbook(folder: string, { exercises }: InitOptions): Promise<void> {
  const { loadCourse } = await import('../../course/course.ts');
  const { pagesOf } = await import('../../publish/workbook/pages.ts');
  const { createWorkbook } = await import('../../publish/workbook/create.ts');
  const pages = pagesOf(loadCourse(exercises));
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
