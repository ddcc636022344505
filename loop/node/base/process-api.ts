import type { Callback } from './callback.ts';
import type { Emitter } from './emitter-api.ts';

/** The part of `process` that built-in modules use. `process/process.ts` builds the whole. */
export interface Process extends Emitter {
  readonly env: Record<string, string | undefined>;
  readonly platform: string;
  nextTick(callback: Callback, ...args: unknown[]): void;
  emitWarning(warning: unknown, type?: string, code?: string): void;
  cwd(): string;
}
