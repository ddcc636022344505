import type { Command } from 'commander';
import { columns } from '../../common/terminal-text.ts';
import { loadCourse } from '../../course/course.ts';
import { addCourseArgument, exercisesOption, jsonOption } from '../shared/options.ts';
import { print, printJson } from '../shared/output.ts';

export default function define(command: Command): void {
  addCourseArgument(command)
    .addOption(exercisesOption())
    .addOption(jsonOption())
    .action((_course, options: { exercises?: string; json?: boolean }) => {
      const exercises = loadCourse(options.exercises).exercises.map(
        ({ id, kind, title, lesson, points }) => ({ id, kind, title, lesson, points }),
      );
      if (options.json) return printJson({ exercises });
      const rows = exercises.map(({ id, kind, lesson, title }) => [id, kind, lesson ?? '', title]);
      print(columns([['Exercise', 'Kind', 'Lesson', 'Title'], ...rows]));
    });
}
