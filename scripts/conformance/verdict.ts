import type { RunResult } from '../../library/index.ts';

/** Only `failed` is a fault: the loop gave an answer, and it was not the suite's. */
export type Verdict =
  | { readonly outcome: 'passed' }
  | { readonly outcome: 'refused' | 'left out' | 'failed'; readonly reason: string };

export interface SuiteTest {
  readonly area: string;
  /** From the suite's folder. */
  readonly path: string;
  judge(): Verdict;
}

export const PASSED: Verdict = { outcome: 'passed' };

/** The verdict on a run that the loop stopped by name, or at one of its limits. */
export function refusalOf({ stop }: RunResult): Verdict | undefined {
  if (stop?.api !== undefined) return { outcome: 'refused', reason: stop.api };
  return stop?.kind.startsWith('endless-') ? { outcome: 'refused', reason: stop.kind } : undefined;
}

export function failureOf({ stop, stdout, stderr }: RunResult): Verdict {
  const thrown = /^\w*Error\b.*/m.exec(stderr)?.[0];
  return { outcome: 'failed', reason: stop?.message ?? thrown ?? (stdout + stderr).trim() };
}
