/** Works out how the two files of a real run were written in turn. */
import { quotesSource } from '../../loop/core/order.ts';
import { linesOf } from '../../loop/core/run.ts';
import type { Turn } from './preload/protocol.ts';

const LINE_FEED = 10;

/** For each line of stderr, how many lines of stdout came before it. With no turns: all of them. */
export function interleave(stdout: Buffer, stderr: Buffer, turns: readonly Turn[]): number[] {
  const stderrAt: number[] = [];
  let stdoutLines = 0;
  let from: Turn = [1, 0, 0];
  for (const to of [...turns, [1, stdout.length, stderr.length] as const]) {
    const printed = lineEnds(stdout.subarray(from[1], to[1]));
    const at = from[0] === 1 ? stdoutLines + printed : stdoutLines;
    for (let left = lineEnds(stderr.subarray(from[2], to[2])); left > 0; left--) stderrAt.push(at);
    stdoutLines += printed;
    from = to;
  }
  return stderrAt;
}

function lineEnds(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) count++;
  return count;
}

/** Node's report of a crash is the last thing that a process writes, so its place is known. */
export function isCrashReport(stderr: string, exitCode: number | null): boolean {
  return exitCode !== 0 && quotesSource(linesOf(stderr.trimStart()), 0);
}
