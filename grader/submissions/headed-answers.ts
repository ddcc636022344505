/** Several answers in one text, each under a heading: `# two-timers` or `two-timers:`. */
import type { DomNode } from 'html-to-text';
import type { ExerciseNames } from './exercise-names.ts';

const HEADING = /^\s*(?:#[#\s]*(.+?):?|(.+):)\s*$/;

export interface HeadedAnswers {
  readonly answers: Map<string, string>;
  /** Headings that name no exercise, or name one twice. Their text is left out. */
  readonly strays: string[];
}

export function readHeadedAnswers(text: string, names: ExerciseNames): HeadedAnswers {
  const sections = new Map<string, string[]>();
  const strays: string[] = [];
  let lines: string[] = [];
  for (const line of text.split(/\r\n|\r|\n/)) {
    const [, marked, plain] = (line.length < 300 && HEADING.exec(line)) || [];
    const label = marked ?? plain;
    const exercise = label === undefined ? undefined : names.within(label);
    if (!exercise && !/^\s*#+\s+[\w-]+:?\s*$/.test(line)) {
      lines.push(line);
      continue;
    }
    lines = [];
    if (exercise && !sections.has(exercise.id)) sections.set(exercise.id, lines);
    else strays.push(line.trim());
  }
  return { answers: new Map([...sections].map(([id, body]) => [id, body.join('\n')])), strays };
}

const isContent = ({ name, data }: DomNode): boolean => name !== 'br' && data?.trim() !== '';

/** What a student typed into a text box in Canvas or Moodle. */
export async function textOfEntry(html: string): Promise<string> {
  const { convert } = await import('html-to-text');
  const headings = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
  const text = convert(html, {
    wordwrap: false,
    formatters: {
      // An editor turns a typed `# id` into a heading, and drops the `#`.
      markedHeading({ children }, walk, builder) {
        builder.openBlock();
        builder.addInline('# ');
        walk(children, builder);
        builder.closeBlock();
      },
      // An editor makes a paragraph of each line, unless the paragraph has line breaks of its own.
      typedLines({ children }, walk, builder) {
        const lineBreak = children.findIndex(({ name }) => name === 'br');
        const hasLines = lineBreak >= 0 && children.slice(lineBreak).some(isContent);
        const breaks = hasLines ? 2 : 1;
        builder.openBlock({ leadingLineBreaks: breaks });
        if (!children.some(isContent)) builder.addLiteral(' ');
        else walk(hasLines || lineBreak < 0 ? children : children.slice(0, lineBreak), builder);
        builder.closeBlock({ trailingLineBreaks: breaks });
      },
    },
    selectors: [
      ...headings.map((selector) => ({ selector, format: 'markedHeading' })),
      { selector: 'p', format: 'typedLines' },
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'title', format: 'skip' },
      { selector: 'hr', options: { length: 3 } },
    ],
    // Canvas puts a heading of its own before the box that holds the student's text.
    baseElements: {
      selectors: [/<\/h1>\s*<div style="width: 600px/.test(html) ? 'body > div' : 'body'],
    },
  });
  return text.replaceAll('\u00a0', ' ');
}
