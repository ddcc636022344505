import { join } from 'node:path';
import type { Command } from 'commander';
import { plural } from '../../common/terminal-text.ts';
import { publishedCourse } from '../../publish/pages/course-pages.ts';
import { writePublished } from '../../publish/pages/published-folder.ts';
import {
  type AssignmentOptions,
  addAssignedOptions,
  assignmentOf,
  gradeCommandFor,
} from '../shared/assignment-options.ts';
import { addCourseArgument, jsonOption } from '../shared/options.ts';
import { note, print, printJson } from '../shared/output.ts';

interface Options extends AssignmentOptions {
  readonly out: string;
  readonly title?: string;
  readonly homework?: boolean;
  readonly scorm?: boolean;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  looplab publish my-course --out site                      to learn from, with the answers
  looplab publish --lesson timers,poll --out site           a part of the built-in course
  looplab publish --assignment week1.yaml --homework --out week1    to hand in
  looplab publish my-course --scorm --out course.zip        to upload to an LMS`;

export default function define(command: Command): void {
  addCourseArgument(command)
    .addHelpText('after', EXAMPLES)
    .requiredOption(
      '--out <path>',
      'a new or empty folder, or one that publish wrote; with --scorm, a zip',
    )
    .option('--homework', 'leave out every answer, hint, explanation and hidden case')
    .option('--scorm', 'write a SCORM 1.2 package, which reports to an LMS')
    .option('--title <text>', "default: the assignment's, or the course's")
    .addOption(jsonOption());
  addAssignedOptions(command).action((_course, options: Options) => publish(options));
}

async function publish(options: Options): Promise<void> {
  const { out, title, homework: isHomework = false, scorm: isScorm } = options;
  const assignment = assignmentOf(options);
  const published = await publishedCourse({ assignment, title, isHomework, isScorm }, note);
  const { files, outline } = published;
  if (isScorm) {
    const { scormPackage, writePackage } = await import('../../publish/scorm/scorm-package.ts');
    writePackage(out, scormPackage(published));
  } else writePublished(out, files);

  const index = join(out, 'index.html');
  const lessons = outline.chapters.flatMap(({ lesson }) => (lesson?.href ? lesson.slug : []));
  if (options.json)
    return printJson({
      ...(isScorm ? { package: out } : { index }),
      exercises: outline.order,
      lessons,
    });
  const counted = `${plural(outline.order.length, 'exercise')}${lessons.length > 0 ? ` and ${plural(lessons.length, 'lesson')}` : ''}`;
  print([
    ...(isScorm
      ? [
          `Published ${counted}. Upload ${out} to your LMS as a SCORM 1.2 package.`,
          isHomework
            ? 'It reports completion and no score, and students still hand in an export.'
            : 'A student can forge the score that their browser reports, so it is for practice.',
        ]
      : [`Published ${counted}. Open ${index}, or copy ${out} to any web host.`]),
    isHomework
      ? `Mark what students export with: ${gradeCommandFor('EXPORTS', options)}`
      : 'The pages hold the answers. For work that counts, publish with --homework.',
  ]);
}
