/** Writes a workbook, for self-study or as homework. Nobody's own text is ever replaced. */

import { lstatSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { withFile, writeWhole } from '../../common/files.ts';
import { InputError } from '../../common/input-error.ts';
import { isWithin } from '../../common/own-files.ts';
import { paragraphs, shellWord } from '../../common/terminal-text.ts';
import type { Course } from '../../course/course.ts';
import { homeworkOf } from '../homework.ts';
import { KIT, readKit, writeKit } from './homework-kit.ts';
import { fenced, homeworkPage, question, selfStudyPage, type WorkbookPage } from './pages.ts';

const HOMEWORK_INTRODUCTION = `# Homework

You need Node 20 or later, and nothing else. Open a terminal in this folder, and run:

${fenced(`node ${KIT} watch`, 'sh')}

It shows the next exercise and, whenever you save an answer, tries it on what is visible. That is no
mark: predictions, and the hidden cases of code, are marked after you hand in. To see where you stand:

${fenced(`node ${KIT} watch --once`, 'sh')}

**To hand in**, commit and push if this is your repository. Otherwise name this folder after your
student id, zip it and send it. Keep the files' names. You may leave \`${KIT}\` out.`;

export function createSelfStudy(folder: string, course: Course) {
  if (readKit(folder)) {
    throw new InputError(
      `${folder} holds homework. Name another folder, or the homework's course.`,
    );
  }
  const pages = course.exercises.map((one) => selfStudyPage(one, folder));
  const flag = course.builtIn ? '' : ` --exercises ${shellWord(relative(folder, course.folder))}`;
  const introduction = `# looplab exercises

Run this in the folder, with the looplab that made it:

${fenced(`looplab watch${flag}`, 'sh')}

It shows the next exercise, and marks a file whenever you save it. To hand your work in, name the
folder after your student id and send it as it is.`;
  writeUnlessEdited(folder, 'README.md', readme(introduction, pages));
  return writeAnswerFiles(folder, pages, []);
}

/** `handedOut` is all that students get: the folder, or the repository around it. */
export function createHomework(folder: string, course: Course, handedOut = folder) {
  if (isWithin(course.folder, handedOut)) {
    throw new InputError(
      `${course.folder} is inside ${resolve(handedOut)}, so students would get its solutions with their homework. Make the homework in a folder that does not hold the course, or add --no-homework if they may see it all.`,
    );
  }
  const exercises = course.exercises.map(homeworkOf);
  const pages = exercises.map((one) => homeworkPage(one, folder));
  const earlier = readKit(folder)?.map((one) => homeworkPage(one, folder)) ?? [];
  const [now, before] = [pages, earlier].map((all) => readme(HOMEWORK_INTRODUCTION, all));
  // A repository may have a README of its own.
  const questions = ['README.md', 'handout.md'].find((name) =>
    writeUnlessEdited(folder, name, now as string, before),
  );
  if (questions === undefined) {
    throw new InputError(
      `${folder} has a README.md and a handout.md of its own, which leaves the questions no place. Move one.`,
    );
  }
  writeKit(folder, exercises);
  const dropped = earlier
    .map(({ file }) => file)
    .filter((file) => !pages.some((page) => page.file === file));
  const untried = exercises.filter(
    ({ task }) => task && 'cases' in task && task.cases.length === 0,
  );
  return {
    ...writeAnswerFiles(folder, pages, earlier),
    questions,
    dropped,
    untried: untried.map(({ id }) => id),
  };
}

function readme(introduction: string, pages: readonly WorkbookPage[]): string {
  const questions = pages.map((page) => question(page, asMarkdown(page.exercise.title)));
  return `${paragraphs(introduction, ...questions)}\n`;
}

const asMarkdown = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\\`*_~[\]<&#$]/g, '\\$&');

function writeAnswerFiles(
  folder: string,
  pages: readonly WorkbookPage[],
  earlier: readonly WorkbookPage[],
) {
  const fresh = pages.filter(({ file }) => !entryAt(join(folder, file))).length;
  const edited = pages.filter(({ file, starter }) => {
    const before = earlier.find((page) => page.file === file)?.starter;
    return !writeUnlessEdited(folder, file, starter, before);
  });
  return { fresh, kept: pages.length - fresh, edited: edited.map(({ file }) => file) };
}

/** `before` is what looplab wrote there last time. Returns whether the file now holds `text`. */
function writeUnlessEdited(folder: string, name: string, text: string, before?: string): boolean {
  const path = join(folder, name);
  const entry = entryAt(path);
  if (entry && !entry.isFile()) return false;
  const holds = (expected?: string) =>
    readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === expected?.replaceAll('\r\n', '\n');
  if (entry && holds(text)) return true;
  if (entry && !holds(before)) return false;
  writeWhole(path, text);
  return true;
}

function entryAt(path: string) {
  return withFile('write', path, () => lstatSync(path, { throwIfNoEntry: false }));
}
