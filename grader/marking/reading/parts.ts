/** What an answer is made of, once each typed line has been told apart. */

/** Something that the answer says is printed. */
export interface Line {
  readonly kind: 'line';
  readonly text: string;
  readonly remark?: string;
  /** The number that the answer gave it. */
  readonly rank?: number;
  /** Whether it had a number or a bullet. */
  readonly isListed?: boolean;
}

/** A sentence or a label. */
export interface Prose {
  readonly kind: 'prose';
  readonly text: string;
  /** A label with its lines after it on the same line. */
  readonly isInline?: boolean;
}

export type AnswerPart =
  | Line
  | Prose
  /** A few unknown words: a separator between two orders, and anywhere else a line or a stray. */
  | { readonly kind: 'phrase'; readonly text: string; readonly isStray: boolean }
  /** `---`, or a word for "or". An inline one has output on both sides, on one typed line. */
  | { readonly kind: 'separator'; readonly text: string; readonly isInline?: boolean }
  /** A blank line. */
  | { readonly kind: 'gap' }
  /** A fence, a prompt, or either end of several lines typed on one. */
  | { readonly kind: 'edge' };

export const EDGE: AnswerPart = { kind: 'edge' };
export const isLine = (part: AnswerPart): part is Line => part.kind === 'line';

/** What the reader did and doubted, gathered as it goes. */
export class ReadingLog {
  readonly steps = new Set<string>();
  /** Each misspelt line, and the line that it was taken for. */
  readonly mended = new Map<string, string>();
  doubt: string | undefined;

  doubts(sentence: string): void {
    this.doubt ??= sentence;
  }
}

export function inQuotes(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`;
}
