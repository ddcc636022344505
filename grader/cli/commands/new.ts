import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../../common/input-error.ts';
import { EXERCISE_KINDS, type ExerciseKind } from '../../marking/exercise.ts';
import { print } from '../output.ts';

interface Options {
  readonly exercises: string;
  readonly kind: ExerciseKind;
  readonly title?: string;
  readonly lesson?: string;
}

export function newCommand(cli: Command): void {
  cli
    .command('new')
    .description('start an exercise of your own')
    .argument('<id>', 'its id, such as two-timers')
    .option('--exercises <dir>', "your course's folder", 'exercises')
    .addOption(
      new Option('--kind <kind>', 'what the student does')
        .choices(EXERCISE_KINDS)
        .default('predict'),
    )
    .option('--title <text>', 'default: made from the id')
    .option('--lesson <slug>', 'groups exercises for --lesson')
    .action(newExercise);
}

async function newExercise(id: string, options: Options): Promise<void> {
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,79}$/u.test(id)) {
    throw new InputError(
      `"${id}" cannot be an id, which names files. Use letters, digits and hyphens, and give the folder with --exercises.`,
    );
  }
  const folder = join(options.exercises, id);
  if (existsSync(folder)) throw new InputError(`${folder} already exists. Choose another id.`);
  const { scaffold } = await import('../../course/scaffold.ts');
  const { writeWhole } = await import('../../common/files.ts');
  const title =
    options.title ?? id.replace(/[-_]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());
  const files = scaffold({ ...options, title, node: Number.parseInt(process.versions.node, 10) });
  for (const [name, text] of Object.entries(files)) writeWhole(join(folder, name), text);
  print([
    `Wrote ${Object.keys(files).join(', ')} in ${folder}. Edit them, then run:`,
    `  looplab record ${options.exercises}`,
    `  looplab verify --exercises ${options.exercises}`,
  ]);
}
