import type { RunResult } from '../../core/run.ts';

/** What a pipe holds before its reader has to take some. */
export const PIPE_BYTES = 65_536;

/** What a run has printed, and how its two streams interleave. */
export class Output implements Pick<RunResult, 'stdout' | 'stderr' | 'stderrAt'> {
  stdout = '';
  stderr = '';
  readonly stderrAt: number[] = [];
  private stdoutLines = 0;

  /** If so, and the output goes to a pipe, the rest may still be waiting for the reader. */
  get overflowsPipe(): boolean {
    return [this.stdout, this.stderr].some(
      (text) => text.length * 3 > PIPE_BYTES && new TextEncoder().encode(text).length > PIPE_BYTES,
    );
  }

  write(stream: 'stdout' | 'stderr', text: string): void {
    this[stream] += text;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      if (stream === 'stdout') this.stdoutLines++;
      else this.stderrAt.push(this.stdoutLines);
    }
  }
}
