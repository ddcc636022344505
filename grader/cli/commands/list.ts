import type { Command } from 'commander';
import { columns } from '../../common/terminal-text.ts';
import { exercisesOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';

export function listCommand(cli: Command): void {
  cli
    .command('list')
    .description('list the exercises of a course')
    .addOption(exercisesOption())
    .addOption(jsonOption())
    .action(async (options: { exercises?: string; json?: boolean }) => {
      const { loadCourse } = await import('../../course/course.ts');
      const exercises = loadCourse(options.exercises).exercises.map(
        ({ id, kind, title, lesson, points }) => ({ id, kind, title, lesson, points }),
      );
      if (options.json) return printJson({ exercises });
      const rows = exercises.map(({ id, kind, lesson, title }) => [id, kind, lesson ?? '', title]);
      print(columns([['Exercise', 'Kind', 'Lesson', 'Title'], ...rows]));
    });
}
