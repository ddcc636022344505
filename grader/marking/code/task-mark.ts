import type { Schedule } from '../../../loop/core/schedule.ts';
import type { Assembled } from './assemble.ts';
import type { Lost } from './job.ts';

export interface TaskMark {
  readonly verdict: 'correct' | 'wrong' | 'missing' | 'unmarked';
  readonly score: 0 | 1;
  /** Plain text. It may quote the answer's own output. */
  readonly explanation: string;
  /** Those that were tried; a failure may cut the list short. */
  readonly cases: readonly { readonly name: string; readonly passed: boolean }[];
  readonly failure?: FailedCase;
  /** Why it is `unmarked`, in a sentence for the instructor. */
  readonly doubt?: string;
}

/** The first case that failed, under a short schedule that makes it fail. */
export interface FailedCase {
  readonly case: string;
  readonly expected: readonly string[];
  readonly printed: readonly string[];
  /** The answer's line that led to it. */
  readonly line?: number;
  /** The schedule in words; empty if the default run fails. */
  readonly steps: readonly string[];
  readonly replay: Assembled & { readonly schedule: Schedule };
}

export function wrong(explanation: string, details: Partial<TaskMark> = {}): TaskMark {
  return { verdict: 'wrong', score: 0, explanation, cases: [], ...details };
}

/** `cause` is a clause about the answer, and `advice` a sentence for the learner. */
export function unmarked(cause: string, advice: string, cases: TaskMark['cases'] = []): TaskMark {
  const reason = cause.replace(/\.?$/, '.');
  return {
    verdict: 'unmarked',
    score: 0,
    cases,
    explanation: `looplab cannot tell whether this answer is right, so it has not been marked: ${reason} ${advice} If it was handed in, your instructor will decide.`,
    doubt: `The answer could not be judged: ${reason}`,
  };
}

export function lostBox({ lost }: Lost): TaskMark {
  return unmarked(lost, 'That may be no fault of the code, so try again.');
}

const SHOWN_LINES = 40;
const SHOWN_CHARACTERS = 200;

/** A heading and its lines, cut to a size that suits a page of feedback. */
export function excerpt(heading: string, lines: readonly string[]): string {
  const shown = lines.slice(0, SHOWN_LINES).map((line) => line.slice(0, SHOWN_CHARACTERS));
  if (lines.length > SHOWN_LINES) shown.push(`… and ${lines.length - SHOWN_LINES} more`);
  return [heading, ...(shown.length > 0 ? shown : ['(nothing)'])].join('\n  ');
}
