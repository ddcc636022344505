import { type Command, Option } from 'commander';
import { InputError } from '../../common/input-error.ts';
import { shellWord } from '../../common/terminal-text.ts';
import { type NewExercise, startExercise } from '../../course/scaffold.ts';
import { startCourse } from '../../course/scaffold-course.ts';
import { EXERCISE_KINDS } from '../../marking/exercise.ts';
import { note, print } from '../shared/output.ts';

interface Options extends NewExercise {
  readonly exercises: string;
  readonly course?: boolean;
}

export default function define(command: Command): void {
  command
    .argument('<id>', "its id, such as two-timers; with --course, the course's folder")
    .addOption(
      new Option(
        '--course',
        'start a whole course: a lesson, and an exercise of each kind',
      ).conflicts(['exercises', 'kind', 'lesson']),
    )
    .option('--exercises <dir>', "your course's folder", 'exercises')
    .addOption(
      new Option('--kind <kind>', 'what the student does')
        .choices(EXERCISE_KINDS)
        .default('predict'),
    )
    .option('--title <text>', 'default: made from the id')
    .option('--lesson <slug>', 'groups exercises for --lesson')
    .action((id: string, options: Options) =>
      options.course ? newCourse(id, options) : newExercise(id, options),
    );
}

/** Records it too, so that it can be published as it stands. */
async function newCourse(folder: string, { title }: Options): Promise<void> {
  const parts = startCourse(folder, title);
  note(`Wrote a course in ${folder}. Running its programs on Node ${process.versions.node}…`);
  const { recordPrograms } = await import('../../evidence/record-programs.ts');
  const { problems } = await recordPrograms(parts, { runs: true }, note, () => {});
  const course = shellWord(folder);
  if (problems.length > 0)
    throw new InputError(`${problems.join('\n')}\nThen run: looplab record ${course}`);
  print([
    'It has a lesson and four exercises, with their evidence. Next:',
    `  looplab publish ${course} --out site`,
    'After you edit a program:',
    `  looplab record ${course}`,
    `  looplab verify ${course}`,
  ]);
}

function newExercise(id: string, options: Options): void {
  const { folder, names } = startExercise(options.exercises, id, options);
  print([
    `Wrote ${names.join(', ')} in ${folder}. Edit them, then run:`,
    `  looplab record ${options.exercises}`,
    `  looplab verify ${options.exercises}`,
  ]);
}
