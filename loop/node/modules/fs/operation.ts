/**
 * Each `fs` function is written once, as an operation: it checks its arguments and describes its
 * trips to the pool. The three forms differ only in how they run those and hand back the result.
 */
import type { FileAccess } from '../../../core/touches.ts';
import type { Outcome, Trip, Trips, Work } from '../../../libuv/job.ts';
import type { Callback } from '../../base/callback.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { lend } from '../buffer/lent.ts';
import { createDescriptors, type Descriptors } from './descriptors.ts';
import { createDisk, type Disk } from './disk.ts';

export type Form = 'sync' | 'callback' | 'promise';

export interface Context {
  readonly runtime: NodeRuntime;
  readonly disk: Disk;
  readonly descriptors: Descriptors;
  readonly form: Form;
}

export interface FileWork extends Omit<Work<unknown>, 'api'> {
  readonly files: readonly FileAccess[];
  /** If this signal is already aborted, the call fails without a trip to the pool. */
  readonly signal?: AbortSignal;
  /** Set when there is nothing to do, so that Node answers without a trip. */
  readonly isEmpty?: boolean;
  /** The program's buffer or buffers that the thread reads. */
  readonly lent?: unknown;
  /** The range of `lent` that the trip reads in place, so that a change to it reaches the file. */
  readonly readInPlace?: Uint8Array;
  /** Called just before the program's callback. */
  readonly whenDone?: () => void;
  /** `read` and `write` hand back the program's buffer beside their count, under this name. */
  readonly echo?: { readonly count: string; readonly name: string; readonly value: unknown };
}

export type Operation = (context: Context, ...args: unknown[]) => FileWork;

export function submitWork(
  runtime: NodeRuntime,
  work: FileWork & Pick<Work<unknown>, 'api'>,
  done: (outcome: Outcome<unknown>) => void,
  callback?: Callback,
): void {
  const { signal, echo, readInPlace } = work;
  const loan = lend(runtime, work.lent);
  const isDisturbed = readInPlace ? loan.watch(readInPlace) : signal && (() => signal.aborted);
  const ended = (outcome: Outcome<unknown>): void => {
    loan.giveBack();
    done(outcome);
  };
  runtime.submit({ sharesMemory: echo !== undefined, isDisturbed, ...work }, ended, callback);
}

export const TOUCH: Trip = { touchesFiles: true };

export function contextFor(runtime: NodeRuntime, form: Form): Context {
  return {
    runtime,
    disk: runtime.use(createDisk),
    descriptors: runtime.use(createDescriptors),
    form,
  };
}

export function* oneTrip<Result>(act: () => Result): Trips<Result> {
  yield TOUCH;
  return act();
}

export function reads({ disk }: Context, path: string): FileAccess[] {
  return [{ path: disk.resolve(path), writes: false }];
}

export function writes({ disk }: Context, ...paths: string[]): FileAccess[] {
  return paths.map((path) => ({ path: disk.resolve(path), writes: true }));
}
