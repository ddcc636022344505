import { type Command, Option } from 'commander';
import type { NewExercise } from '../../course/scaffold.ts';
import { startExercise } from '../../course/scaffold.ts';
import { EXERCISE_KINDS } from '../../marking/exercise.ts';
import { print } from '../shared/output.ts';

export default function define(command: Command): void {
  command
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

function newExercise(id: string, options: NewExercise & { exercises: string }): void {
  const { folder, names } = startExercise(options.exercises, id, options);
  print([
    `Wrote ${names.join(', ')} in ${folder}. Edit them, then run:`,
    `  looplab record ${options.exercises}`,
    `  looplab verify ${options.exercises}`,
  ]);
}
