import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';

export interface Token {
  readonly text: string;
  readonly classes: string;
}

/** Each line's tokens, with the classes that CodeMirror gives them once it has loaded. */
export function highlight(source: string): Token[][] {
  const lines: Token[][] = [[]];
  highlightCode(
    source,
    parser.configure({ dialect: 'ts' }).parse(source),
    classHighlighter,
    (text, classes) => lines.at(-1)?.push({ text, classes }),
    () => lines.push([]),
  );
  return lines;
}
