/** A workbook is a learner's folder of answer files. It is also a submission, as it stands. */

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { withFile, writeWhole } from '../../common/files.ts';
import { paragraphs } from '../../common/terminal-text.ts';
import { loadTask } from '../../evidence/load-task.ts';
import { answerExtension, type ExerciseTask, starterOf } from '../../marking/code/task.ts';
import type { Exercise, PredictExercise, TaskExercise } from '../../marking/exercise.ts';

/** An exercise, with the name of its answer file and the text that the file starts with. */
export type Page = { readonly file: string; readonly starter: string } & (
  | { readonly exercise: PredictExercise; readonly task?: undefined }
  | { readonly exercise: TaskExercise; readonly task: ExerciseTask }
);

export function pageOf(exercise: Exercise): Page {
  if (exercise.kind === 'predict') return { exercise, file: `${exercise.id}.txt`, starter: '' };
  const task = loadTask(exercise.folder, exercise.kind);
  return { exercise, task, file: exercise.id + answerExtension(task), starter: starterOf(task) };
}

/** The question in Markdown, which reads well enough in a terminal too. */
export function question(page: Page): string {
  const { title, kind, difficulty, node, prompt } = page.exercise;
  const program = page.task
    ? page.task.kind === 'schedule'
      ? page.task.program
      : undefined
    : page.exercise.program;
  const facts = [kind, `difficulty ${difficulty} of 5`, node && `Node ${node}`, program?.filename];
  return paragraphs(
    `## ${title}`,
    facts.filter(Boolean).join(' · '),
    prompt.trim(),
    program && fenced(program.source),
    `Answer in \`${page.file}\`${HOW_TO_ANSWER[kind]}`,
  );
}

const HOW_TO_ANSWER: Record<Exercise['kind'], string> = {
  predict: ': one printed line on each line, and `---` between orders.',
  schedule: '. `looplab watch` lists the departures that you can add to it.',
  fix: ', which holds the code to mend.',
  build: ', which holds the outline.',
};

export function fenced(source: string): string {
  const longest = Math.max(2, ...(source.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}js\n${source.trimEnd()}\n${fence}`;
}

const INTRODUCTION = `# looplab exercises

Run \`looplab watch\` in this folder. It shows the next exercise, and marks a file whenever you save
it. To hand your work in, name the folder after your student id and send it as it is.`;

/** Writes the files that are not there yet, and returns how many answer files those were. */
export function createWorkbook(folder: string, pages: readonly Page[]): number {
  const create = (name: string, content: string): boolean => {
    const path = join(folder, name);
    if (withFile('write', path, () => lstatSync(path, { throwIfNoEntry: false }))) return false;
    writeWhole(path, content);
    return true;
  };
  create('README.md', `${[INTRODUCTION, ...pages.map(question)].join('\n\n')}\n`);
  return pages.filter(({ file, starter }) => create(file, starter)).length;
}
