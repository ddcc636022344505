/**
 * No part of libuv. It follows each batch for the search, and tells it whose turn it is, so that
 * `kernel.ts` need not.
 */
import type { Choices, JobInFlight, Report, StateSource, StateWriter } from '../core/choices.ts';

export interface ObservedWatcher extends Report {
  /** The handle whose own step its turn is: see `Choices.entered`. */
  readonly subject?: object | undefined;
}

export class KernelObserver implements StateSource {
  /** Names a batch that has been taken and not begun. On Windows it can wait for an iteration. */
  private taken = '';
  /** What is left of the batch that is being run. */
  private left: number[] = [];
  private readonly ready: ReadonlyMap<number, ObservedWatcher>;
  private readonly choices: Choices;

  constructor(ready: ReadonlyMap<number, ObservedWatcher>, choices: Choices) {
    this.ready = ready;
    this.choices = choices;
  }

  /** Whether a descriptor is waiting for its turn, in this poll or the next. */
  get hasTurnsLeft(): boolean {
    return this.taken !== '' || this.left.length > 0 || this.ready.size > 0;
  }

  /** Descriptors are numbered in order, so two steps that each open one cannot be swapped. */
  descriptorOpens(): void {
    this.choices.touches?.touch(this);
  }

  batchTaken(descriptors: readonly number[], firstJob: JobInFlight | undefined): void {
    this.taken = `${descriptors}+${firstJob?.id}`;
  }

  batchBegins(reported: readonly number[]): void {
    this.taken = '';
    this.left = [...reported];
  }

  turnBegins(descriptor: number, watcher: ObservedWatcher | undefined): void {
    this.left.shift();
    this.choices.touches?.turnBegins(descriptor);
    if (watcher && !watcher.silent) this.choices.entered('descriptor', descriptor, watcher.subject);
  }

  turnEnds(): void {
    this.choices.touches?.returned();
  }

  writeState(writer: StateWriter): void {
    writer.value(`${[...this.ready.keys()]}/${this.left}/${this.taken}`);
  }
}
