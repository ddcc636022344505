/** Steers real Node along one schedule of the loop's. */
import { type Order, orderKey } from '../../loop/core/order.ts';
import type { PossibleOrder } from '../../loop/core/orders.ts';
import { InputError } from '../common/input-error.ts';
import { withoutErrorBrackets } from '../marking/whole-order.ts';
import type { ProgramRunner, RealRun } from './program-runner.ts';
import { AimedRuns } from './provoker.ts';

const MOST_ATTEMPTS = 25;
/** No further attempt starts after this long. */
const PATIENCE_MS = 30_000;
/** A timer's whole length may have to be stalled through, and nobody waits for longer. */
export const LONGEST_STALL_MS = 10_000;

export interface Reproduction {
  /** The run that failed in the same way, if one did. */
  readonly run: RealRun | undefined;
  /** Otherwise, one that failed in another way. */
  readonly otherFailure?: RealRun | undefined;
  /** Real runs made. The first is undisturbed. */
  readonly runs: number;
  /** Why no more were made, unless it was for want of success. */
  readonly obstacle?: string;
}

export async function reproduce(
  runner: ProgramRunner,
  failure: PossibleOrder,
): Promise<Reproduction> {
  const deadline = Date.now() + PATIENCE_MS;
  let otherFailure: RealRun | undefined;
  let runs = 0;
  try {
    const aimed = new AimedRuns(runner, failure.schedule);
    for (; runs <= MOST_ATTEMPTS && Date.now() < deadline; runs++) {
      if (runs === 1 && failure.cost > LONGEST_STALL_MS) {
        const obstacle = `It would have to be stalled for ${failure.cost} ms.`;
        return { run: undefined, otherFailure, runs, obstacle };
      }
      const run = await (runs === 0 ? runner.first() : aimed.next());
      if (run && failsAlike(run, failure)) return { run, runs: runs + 1 };
      if (run?.exitCode) otherFailure ??= run;
    }
    return { run: undefined, otherFailure, runs };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { run: undefined, otherFailure, runs, obstacle: error.message };
  }
}

const ERROR_LINE = /^[\s┆]*(✖ |(\w*Error|AssertionError \[\w+\])\b)/;
/** Times, ports, ids and temporary names differ from run to run. */
const VARYING = /\d+|'[^']*'|"[^"]*"/g;

/** The same status, with the same tests failing and the same errors; or with none, the same output. */
export function failsAlike(real: Order, failure: Order): boolean {
  if (real.exitCode !== failure.exitCode) return false;
  const errorsOf = ({ lines, stderr }: Order): string =>
    [...lines, ...stderr]
      .map(withoutErrorBrackets)
      .filter((line) => ERROR_LINE.test(line))
      .join('\n');
  const textOf = errorsOf(failure) === '' ? orderKey : errorsOf;
  return textOf(real).replace(VARYING, '') === textOf(failure).replace(VARYING, '');
}
