/** Questions and answer instructions, for paper or for pasting into a form. They hold no answers. */
import { micromark } from 'micromark';
import { plural } from '../common/terminal-text.ts';
import { loadTask } from '../evidence/load-task.ts';
import { answerExtension } from '../marking/code/task.ts';
import { type Exercise, RACE_REMINDER, STDOUT_REMINDER } from '../marking/exercise.ts';
import { indented } from '../reports/feedback.ts';
import { Markup, markup, page } from '../reports/markup.ts';

export interface Handout {
  readonly title: string;
  /** Set when the questions are one student's own. */
  readonly student?: string;
  readonly questions: readonly HandoutQuestion[];
}

export interface HandoutQuestion {
  /** Also the header that `grade` recognises in a form's export. */
  readonly heading: string;
  readonly details: string;
  readonly prompt: string;
  readonly code: string;
  readonly answerLines: number;
}

const INSTRUCTIONS = [
  `To predict a program, write each line that it prints on a line of its own, in order. ${STDOUT_REMINDER}`,
  `${RACE_REMINDER} Put a line of --- between them. An order that cannot happen costs marks.`,
  'If it prints nothing, write (nothing). If it crashes, write what it prints first.',
  'Online, give each answer in its own box, in a file named <id>.txt, or in one text with a line "# <id>" above each answer. The id is in the heading.',
];

const STYLE = `
section { break-inside: avoid; }
h2 { margin-bottom: 0; }
h2 + p { margin-top: 0; }
.who { margin: 1rem 0; padding-top: .5rem; border-bottom: 1px solid var(--soft); }
.work { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 1rem; }
.lines { margin: .5rem 0; padding: 0 .6rem .6rem; border: 1px solid var(--soft); border-radius: 6px; font-size: .8rem; line-height: 1.6rem; }
.lines i { display: block; height: 1.5rem; border-bottom: 1px solid var(--line); }
@media print, (min-width: 44rem) { .work { grid-template-columns: minmax(0, 5fr) minmax(0, 2fr); } }
@media print { body { max-width: none; padding: 0; font-size: 11pt; } pre { border: 1px solid var(--line); font-size: 9pt; } }`;

export function questionOf(exercise: Exercise, index: number): HandoutQuestion {
  const { id, title, points, node } = exercise;
  const heading = `${index + 1}. ${title === id ? id : `${title} (${id})`}`;
  const version = node && `Node ${node}`;
  const describe = (...more: string[]) =>
    [plural(points, 'point'), version, ...more].filter(Boolean).join(', ');
  const { prompt } = exercise;
  if (exercise.kind === 'predict') {
    const { source, filename, packageType } = exercise.program;
    const isModule =
      /\.m[jt]s$/.test(filename) || packageType === 'module' || /^(import|export)\s/m.test(source);
    // Room for two orders, race or not, so that the space gives nothing away.
    const answerLines = Math.min(20, 2 * (source.match(/console\./g)?.length ?? 2) + 1);
    const details = describe(isModule ? 'ES module' : 'CommonJS');
    return { heading, details, prompt, code: source.trimEnd(), answerLines };
  }
  const task = loadTask(exercise.folder, exercise.kind);
  const { source } = task.kind === 'schedule' ? task.program : task.starter;
  const details = describe(`hand in as ${id}${answerExtension(task)}`);
  return { heading, details, prompt, code: source.trimEnd(), answerLines: 0 };
}

export const HANDOUT_FORMATS = { text: handoutText, html: handoutPage };

function handoutText({ title, student, questions }: Handout): string {
  return `${[
    student === undefined ? title : `${title}, for ${student}`,
    INSTRUCTIONS.map((line) => `- ${line}`).join('\n'),
    ...questions.flatMap(({ heading, details, prompt, code }) => [
      `\n${heading}\n${details}`,
      prompt.trim(),
      indented(code),
    ]),
  ].join('\n\n')}\n`;
}

function handoutPage({ title, student, questions }: Handout): string {
  const sections = questions.map(({ heading, details, prompt, code, answerLines }) => {
    const rules = Array.from({ length: answerLines }, () => markup`<i></i>`);
    const program = markup`<pre>${code}</pre>`;
    return markup`<section><h2>${heading}</h2><p class="soft">${details}</p>
${new Markup(micromark(prompt))}
${answerLines > 0 ? markup`<div class="work">${program}<div class="lines soft">Answer${rules}</div></div>` : program}</section>
`;
  });
  const body = markup`<h1>${title}</h1>
<p class="who">Student: <strong>${student}</strong></p>
<ul>${INSTRUCTIONS.map((line) => markup`<li>${line}</li>`)}</ul>
${sections}`;
  return page(student === undefined ? title : `${title}: ${student}`, STYLE, body);
}
