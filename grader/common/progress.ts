import type { Note } from './terminal-text.ts';

const QUIET_MS = 2000;

/** Counts jobs as they start and end, and says how far a long run has got. */
export function progressOf(what: string, note: Note) {
  let started = 0;
  let done = 0;
  let lastSaid: number | undefined;
  return async <Result>(job: Promise<Result>): Promise<Result> => {
    started++;
    lastSaid ??= performance.now();
    const result = await job;
    done++;
    if (performance.now() - lastSaid > QUIET_MS && done < started) {
      note(`${what}: ${done} of ${started}`);
      lastSaid = performance.now();
    }
    return result;
  };
}
