import type { RunResult } from '../../../loop/core/run.ts';
import { NEVER } from './lifetimes.ts';

type Stream = 'stdout' | 'stderr';

export interface OutputLine {
  text: string;
  readonly stream: Stream;
  /** The trace event that began it; `NEVER` if the trace was full by then. */
  readonly event: number;
}

/** Both streams, line by line, as a terminal would show them. */
export function outputLinesOf(result: RunResult): OutputLine[] {
  const lines: OutputLine[] = [];
  const unfinished: Partial<Record<Stream, OutputLine>> = {};
  const traced = { stdout: 0, stderr: 0 };

  const write = (stream: Stream, text: string, event: number): void => {
    const pieces = text.split(/\r?\n/);
    pieces.forEach((piece, index) => {
      const isLast = index === pieces.length - 1;
      if (isLast && piece === '') return;
      const line = unfinished[stream] ?? { text: '', stream, event };
      if (!unfinished[stream]) lines.push(line);
      line.text += piece;
      unfinished[stream] = isLast ? line : undefined;
    });
  };

  result.trace?.forEach((event, at) => {
    if (event.type !== 'printed') return;
    write(event.stream, event.text, at);
    traced[event.stream] += event.text.length;
  });
  write('stdout', result.stdout.slice(traced.stdout), NEVER);
  write('stderr', result.stderr.slice(traced.stderr), NEVER);
  return lines;
}
