/** Questions and answer instructions, for paper or for pasting into a form. They hold no answers. */

import { micromark } from 'micromark';
import { simulate } from '../../../library/loop.ts';
import { listingOf } from '../../../loop/core/program.ts';
import { ownFiles } from '../../../loop/core/project.ts';
import { DEFAULT_SCHEDULE } from '../../../loop/core/schedule.ts';
import { paragraphs, plural, terminalSafe } from '../../common/terminal-text.ts';
import { answerExtension, programOf, type ScheduleTask } from '../../marking/code/task.ts';
import { type ExerciseKind, RACE_REMINDER, STDOUT_REMINDER } from '../../marking/exercise.ts';
import type { HomeworkExercise } from '../../marking/homework.ts';
import { indented } from '../../reports/feedback.ts';
import { Markup, markup, page } from '../../reports/markup.ts';
import { fileStemOf } from '../../submissions/exercise-names.ts';

export interface Handout {
  /** Set when the questions are one student's own. */
  readonly student?: string;
  readonly questions: readonly HandoutQuestion[];
}

export interface HandoutQuestion {
  readonly kind: ExerciseKind;
  /** Also the header that `grade` recognises in a form's export. */
  readonly heading: string;
  readonly details: string;
  readonly prompt: string;
  readonly code: string;
  /** What else it takes to answer, each under its caption. */
  readonly listings: readonly (readonly [caption: string, text: string])[];
  readonly answerLines: number;
}

const WHOLE_FILE =
  'To mend or complete code, hand in the whole file, with its exports as they are. On paper, write out each function that you change.';

const INSTRUCTIONS: Readonly<Record<ExerciseKind, readonly string[]>> = {
  predict: [
    `To predict a program, write each line that it prints on a line of its own, in order. ${STDOUT_REMINDER}`,
    `${RACE_REMINDER} Put a line of --- between them. An order that cannot happen costs marks.`,
    'If it prints nothing, write (nothing). If it crashes, write what it prints first.',
  ],
  schedule: [
    `To schedule a program, leave its code alone, and hand in ${JSON.stringify(DEFAULT_SCHEDULE)} with your departures between the square brackets, parted by commas. You may change their numbers, such as a stall's ms.`,
  ],
  fix: [WHOLE_FILE],
  build: [WHOLE_FILE],
};

const ONLINE =
  'Online, give each answer in its own box, or in a file with the name that its question gives, or all in one text with a line "# <id>" above each. The id is in the heading.';

const MAX_DEPARTURES = 30;

const STYLE = `
article + article { break-before: page; margin-top: 4rem; }
section { break-inside: avoid; }
h2 { margin-bottom: 0; }
h2 + p { margin-top: 0; }
.who { margin: 1rem 0; padding-top: .5rem; border-bottom: 1px solid var(--soft); }
.work { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 1rem; }
.lines { margin: .5rem 0; padding: 0 .6rem .6rem; border: 1px solid var(--soft); border-radius: 6px; font-size: .8rem; line-height: 1.6rem; }
.lines i { display: block; height: 1.5rem; border-bottom: 1px solid var(--line); }
@media print, (min-width: 44rem) { .predict .work { grid-template-columns: minmax(0, 5fr) minmax(0, 2fr); } }
@media print { body { max-width: none; padding: 0; font-size: 11pt; } article + article { margin-top: 0; } pre { border: 1px solid var(--line); font-size: 9pt; } }`;

export function questionOf(exercise: HomeworkExercise, index: number): HandoutQuestion {
  const { id, kind, title, points, node, prompt, task } = exercise;
  const heading = `${index + 1}. ${title === id ? id : `${title} (${id})`}`;
  const file = `hand in as ${fileStemOf(id)}${answerExtension(task)}`;
  const describe = (...more: string[]) =>
    [plural(points, 'point'), node && `Node ${node}`, ...more, file].filter(Boolean).join(', ');
  const { project } = exercise.kind === 'predict' ? exercise.program : programOf(exercise.task);
  const shown = kind === 'schedule' ? numbered : (text: string) => text.trimEnd();
  const listings = ownFiles(project).map(([name, text]) => [`${name}:`, shown(text)] as const);
  const common = { kind, heading, prompt, details: describe(), listings };
  if (exercise.kind === 'predict') {
    const { source, filename, packageType } = exercise.program;
    const isModule =
      /\.m[jt]s$/.test(filename) || packageType === 'module' || /^(import|export)\s/m.test(source);
    // Room for two orders, race or not, so that the space gives nothing away.
    const answerLines = Math.min(
      20,
      2 * Math.max(4, listingOf(exercise.program).match(/console\./g)?.length ?? 0) + 1,
    );
    const details = describe(isModule ? 'ES module' : 'CommonJS');
    return { ...common, details, code: source.trimEnd(), answerLines };
  }
  if (exercise.task.kind !== 'schedule')
    return { ...common, code: exercise.task.starter.source.trimEnd(), answerLines: 16 };
  const code = numbered(exercise.task.program.source);
  return {
    ...common,
    code,
    listings: [...listings, ...aboutSchedule(exercise.task)],
    answerLines: 4,
  };
}

/** Departures name lines. */
function numbered(source: string): string {
  const lines = source.trimEnd().split('\n');
  return lines.map((line, at) => `${String(at + 1).padStart(2)}  ${line}`.trimEnd()).join('\n');
}

function aboutSchedule({ program, settings, goal }: ScheduleTask): HandoutQuestion['listings'] {
  const { openings = [] } = simulate(program, { ...settings, trace: true });
  const departures = openings
    .slice(0, MAX_DEPARTURES)
    .map(({ description, departure }) => `${description}\n  ${JSON.stringify(departure)}`);
  return [
    ...Object.entries(settings.files ?? {}).map(([name, text]) => [`${name}:`, text] as const),
    ['It has to print, in this order:', goal.join('\n')],
    ['Departures from the usual run:', departures.join('\n')],
  ];
}

function instructionsFor(questions: readonly HandoutQuestion[]): string[] {
  const asked = Object.entries(INSTRUCTIONS).filter(([kind]) =>
    questions.some((question) => question.kind === kind),
  );
  return [...new Set(asked.flatMap(([, lines]) => lines)), ONLINE];
}

/** Each takes one handout or a whole class's, and starts a page for each. */
export const HANDOUT_FORMATS = { text: handoutsText, html: handoutsPage };
export type PaperFormat = keyof typeof HANDOUT_FORMATS;

function handoutsText(title: string, handouts: readonly Handout[]): string {
  const texts = handouts.map(({ student, questions }) =>
    paragraphs(
      student === undefined ? title : `${title}, for ${student}`,
      instructionsFor(questions)
        .map((line) => `- ${line}`)
        .join('\n'),
      ...questions.flatMap(({ heading, details, prompt, code, listings }) => [
        `\n${heading}\n${details}`,
        prompt.trim(),
        indented(code),
        ...listings.map(([caption, text]) => `${caption}\n${indented(text)}`),
      ]),
    ),
  );
  return `${texts.map(terminalSafe).join('\n\f')}\n`;
}

function handoutsPage(title: string, handouts: readonly Handout[]): string {
  const articles = handouts.map(
    ({ student, questions }) => markup`<article><h1>${title}</h1>
<p class="who">Student: <strong>${student}</strong></p>
<ul>${instructionsFor(questions).map((line) => markup`<li>${line}</li>`)}</ul>
${questions.map((question) => section(question, student))}</article>
`,
  );
  const student = handouts.length === 1 ? handouts[0]?.student : undefined;
  return page(student === undefined ? title : `${title}: ${student}`, STYLE, markup`${articles}`);
}

/** Each question names its student, since sheets come apart. */
function section(question: HandoutQuestion, student: string | undefined): Markup {
  const { kind, heading, details, prompt, code, listings, answerLines } = question;
  const more = listings.map(([caption, text]) => markup`<div>${caption}<pre>${text}</pre></div>`);
  const rules = Array.from({ length: answerLines }, () => markup`<i></i>`);
  return markup`<section class="${kind}"><h2>${heading}</h2><p class="soft">${details}${student && ` · for ${student}`}</p>
${new Markup(micromark(prompt))}
<div class="work"><pre>${code}</pre>${more}<div class="lines soft">Answer${rules}</div></div></section>
`;
}
