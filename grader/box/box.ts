import { spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { boxedCommand } from './command-line.ts';
import type { Walls } from './protections.ts';

export interface BoxRequest {
  readonly script: string;
  /** The only other files that the script may read. It may write none. */
  readonly readable?: readonly string[];
  readonly input: string;
  readonly timeoutMs: number;
}

export type BoxResult =
  | { readonly output: string }
  | { readonly ended: 'time' | 'output' | 'memory' | 'crash'; readonly stderr: string };

const MAX_OUTPUT_BYTES = 8 * 2 ** 20;
const BEATS = 60;
const KEPT_STDERR_BYTES = 4096;
/** The answer filled its own heap. A machine that is short of memory gives other messages. */
const OUT_OF_MEMORY = /JavaScript heap out of memory|invalid (table )?size/i;

/** Runs a script in a Node process of its own, behind `walls`. Settles once that process is gone. */
export function runInBox(walls: Walls, request: BoxRequest): Promise<BoxResult> {
  const [command = '', ...args] = boxedCommand(walls, request.script, request.readable ?? []);
  // Given no variable at all, Node would still hand on NODE_V8_COVERAGE.
  const env = { NODE_V8_COVERAGE: undefined };
  const child = spawn(command, args, { env, cwd: tmpdir(), windowsHide: true });
  const output: Buffer[] = [];
  let outputBytes = 0;
  let stderr = '';
  let limit: 'time' | 'output' | undefined;

  const end = (reason: 'time' | 'output') => {
    limit ??= reason;
    child.kill('SIGKILL');
  };
  // Counts an interval's ticks, so that a pause of the grader does not use up the answer's time.
  let beats = 0;
  const deadline = setInterval(() => ++beats >= BEATS && end('time'), request.timeoutMs / BEATS);
  child.stdout.on('data', (chunk: Buffer) => {
    outputBytes += chunk.length;
    if (outputBytes > MAX_OUTPUT_BYTES) end('output');
    else output.push(chunk);
  });
  child.stderr.on('data', (chunk: Buffer) => {
    if (stderr.length < KEPT_STDERR_BYTES) stderr += chunk;
  });
  child.on('error', (error) => {
    stderr += error.message;
  });
  // A process that dies before it has read its input is reported by `close`.
  child.stdin.on('error', () => {}).end(request.input);

  return new Promise((resolve) => {
    child.on('close', (code) => {
      clearInterval(deadline);
      if (code === 0 && !limit) resolve({ output: Buffer.concat(output).toString() });
      else resolve({ ended: limit ?? (OUT_OF_MEMORY.test(stderr) ? 'memory' : 'crash'), stderr });
    });
  });
}
