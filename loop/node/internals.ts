import type { Choices } from '../core/choices.ts';
import type { Limits } from '../core/run.ts';
import type { Entries } from './entries.ts';
import type { Output } from './output.ts';
import type { Exit } from './process/exit.ts';
import type { Runtime } from './runtime.ts';
import type { TickQueue } from './ticks.ts';
import type { Watchdog } from './watchdog.ts';

/** What Node's own queues and `process` can reach, beyond what a built-in module can. */
export interface Internals extends Runtime {
  readonly choices: Choices;
  readonly limits: Limits;
  /** If so, nothing depends on what the program prints. */
  readonly hasHarness: boolean;
  readonly watchdog: Watchdog;
  readonly ticks: TickQueue;
  readonly entries: Entries;
  readonly exit: Exit;
  readonly output: Output;
  /** What the main script's `exports` starts as. A host can hand the script something in it. */
  readonly mainExports: object;
  readonly isTapped: boolean;
  /** Emits on `process`. Says whether anything was listening. */
  emit(event: string, ...args: unknown[]): boolean;
  /** Our own remark for the learner; never part of the program's output. */
  note(text: string): void;
}
