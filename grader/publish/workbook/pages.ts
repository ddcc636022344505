/** A workbook is a learner's folder of answer files. It is also a submission, as it stands. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isCodeFile, ownFiles } from '../../../loop/core/project.ts';
import { paragraphs } from '../../common/terminal-text.ts';
import { loadTask } from '../../evidence/load-task.ts';
import { answerExtension, programOf, starterOf } from '../../marking/code/task.ts';
import type { Exercise } from '../../marking/exercise.ts';
import type { HomeworkExercise } from '../../marking/homework.ts';
import { fileStemOf } from '../../submissions/exercise-names.ts';

/** An exercise, with the name of its answer file and the text that the file starts with. */
export interface WorkbookPage {
  readonly exercise: HomeworkExercise;
  readonly file: string;
  readonly starter: string;
  /** In self-study: the author's own, with its hints and its solution. Homework has none. */
  readonly original?: Exercise;
}

export function homeworkPage(exercise: HomeworkExercise, folder: string): WorkbookPage {
  const { id, task } = exercise;
  const extension = answerExtension(task);
  // A file that bears the id itself may hold an answer, so it keeps its name.
  const stem = existsSync(join(folder, id + extension)) ? id : fileStemOf(id);
  return { exercise, file: stem + extension, starter: task ? starterOf(task) : '' };
}

export function selfStudyPage(original: Exercise, folder: string): WorkbookPage {
  if (original.kind === 'predict') return { ...homeworkPage(original, folder), original };
  const task = loadTask(original.folder, original.kind);
  return { ...homeworkPage({ ...original, task }, folder), original };
}

/** The question in Markdown, which reads well enough in a terminal too. */
export function question({ exercise, file }: WorkbookPage, title = exercise.title): string {
  const { kind, difficulty, node, prompt, task } = exercise;
  const schedule = task?.kind === 'schedule' ? task : undefined;
  const program = exercise.kind === 'predict' ? exercise.program : schedule?.program;
  const earlier = task && 'continues' in task && task.continues;
  const facts = [kind, `difficulty ${difficulty} of 5`, node && `Node ${node}`, program?.filename];
  return paragraphs(
    `## ${title}`,
    facts.filter(Boolean).join(' · '),
    prompt.trim(),
    program && fenced(program.source),
    ...ownFiles((task ? programOf(task) : program)?.project).map(
      ([name, text]) =>
        `It comes with \`${name}\`:\n\n${fenced(text, isCodeFile(name) ? 'js' : 'text')}`,
    ),
    schedule && `It has to print, in this order:\n\n${fenced(schedule.goal.join('\n'), 'text')}`,
    `Answer in \`${file}\`${HOW_TO_ANSWER[kind]}`,
    earlier && `It continues your answer to \`${earlier}\`.`,
  );
}

const HOW_TO_ANSWER: Record<Exercise['kind'], string> = {
  predict: ': one printed line on each line, and `---` between orders.',
  schedule: '. `watch` lists the departures that you can add to it.',
  fix: ', which holds the code to mend.',
  build: ', which holds the outline.',
};

export function fenced(source: string, language = 'js'): string {
  const longest = Math.max(2, ...(source.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${source.trimEnd()}\n${fence}`;
}
