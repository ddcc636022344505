/** A workbook is a learner's folder of answer files. It is also a submission, as it stands. */
import type { Course } from '../../course/course.ts';
import { loadTask } from '../../evidence/load-task.ts';
import { answerExtension, starterOf, type Task } from '../../marking/code/task.ts';
import type { Exercise, PredictExercise, TaskExercise } from '../../marking/exercise.ts';

/** An exercise, with the name of its answer file and the text that the file starts with. */
export type Page = { readonly file: string; readonly starter: string } & (
  | { readonly exercise: PredictExercise; readonly task?: undefined }
  | { readonly exercise: TaskExercise; readonly task: Task }
);

export function pagesOf({ exercises }: Course): Page[] {
  return exercises.map(pageOf);
}

function pageOf(exercise: Exercise): Page {
  if (exercise.kind === 'predict') return { exercise, file: `${exercise.id}.txt`, starter: '' };
  const task = loadTask(exercise.folder, exercise.kind);
  return { exercise, task, file: exercise.id + answerExtension(task), starter: starterOf(task) };
}

/** The question in Markdown, which reads well enough in a terminal too. */
export function question(page: Page): string {
  const { title, kind, difficulty, node, prompt } = page.exercise;
  const program = page.task === undefined ? page.exercise.program : programOf(page.task);
  const facts = [kind, `difficulty ${difficulty} of 5`, node && `Node ${node}`, program?.filename];
  return [
    `## ${title}`,
    facts.filter(Boolean).join(' · '),
    prompt.trim(),
    program && fenced(program.source),
    `Answer in \`${page.file}\`${HOW_TO_ANSWER[kind]}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

const HOW_TO_ANSWER: Record<Exercise['kind'], string> = {
  predict: ': one printed line on each line, and `---` between orders.',
  schedule: '. `looplab watch` lists the departures that you can add to it.',
  fix: ', which holds the code to mend.',
  build: ', which holds the outline.',
};

function programOf(task: Task) {
  return task.kind === 'schedule' ? task.program : undefined;
}

export function fenced(source: string): string {
  const longest = Math.max(2, ...(source.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}js\n${source.trimEnd()}\n${fence}`;
}
