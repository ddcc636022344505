/** From best to worst, and then `unmarked`: looplab cannot tell, so a person must. */
export const VERDICTS = [
  'correct',
  'possible',
  'unlikely',
  'wrong',
  'missing',
  'unmarked',
] as const;
export type Verdict = (typeof VERDICTS)[number];

export type Lines = readonly string[];

export interface LineDifference {
  /** Counted from 1. */
  readonly line: number;
  /** Null where that side has already ended. */
  readonly expected: string | null;
  readonly predicted: string | null;
}

export interface Mark {
  readonly verdict: Verdict;
  /** From 0 to 1, before the exercise's points. */
  readonly score: number;
  /** Between the worst order named and the ordinary order nearest to it. */
  readonly firstDifference: LineDifference | null;
  /** Plain text, in paragraphs. It quotes the answer and the program, so escape it in a page. */
  readonly explanation: string;
  /** The slug of the lesson that teaches the rule at stake. */
  readonly lesson: string | null;
  /** The id of a wrong mental model that prints this answer. */
  readonly misconception: string | null;
  /** For a score below a half: how like its nearest ordinary order each order named is, 0 to 1. */
  readonly shares?: readonly number[];
}

export interface NamedOrder {
  readonly lines: Lines;
  readonly standing: 'ordinary' | 'accepted' | 'unlikely' | 'wrong';
}

export interface PredictionMark extends Mark {
  /** The answer as it was read: each distinct order once. */
  readonly orders: readonly NamedOrder[];
  /** With runs from several systems: the verdict that each system's runs alone would give. */
  readonly bySystem?: Readonly<Record<string, Verdict>>;
  /** What was done to read it, such as "split at commas". */
  readonly steps: readonly string[];
  /** Why it is `unmarked`, in a sentence for the instructor. */
  readonly doubt?: string;
  /** A liberty taken in reading it that the instructor should hear of, such as a mended spelling. */
  readonly note?: string;
}

/** The mark of an answer in which no order was read. */
export function blankMark(verdict: 'missing' | 'unmarked', explanation: string): PredictionMark {
  const unexplained = { firstDifference: null, lesson: null, misconception: null };
  return { verdict, score: 0, explanation, ...unexplained, orders: [], steps: [] };
}
