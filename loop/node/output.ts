import type { RunResult } from '../core/run.ts';

/** What a run has printed, and how its two streams interleave. */
export class Output implements Pick<RunResult, 'stdout' | 'stderr' | 'stderrAt'> {
  stdout = '';
  stderr = '';
  readonly stderrAt: number[] = [];
  private stdoutLines = 0;

  write(stream: 'stdout' | 'stderr', text: string): void {
    this[stream] += text;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      if (stream === 'stdout') this.stdoutLines++;
      else this.stderrAt.push(this.stdoutLines);
    }
  }
}
