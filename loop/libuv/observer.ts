/**
 * No part of libuv. It tells the trace which phase the loop is in, and the search what state it is
 * in, so that `loop.ts` need not.
 */
import type { Choices, StateSource, StateWriter } from '../core/choices.ts';
import type { LibuvSwitches } from '../core/profile/libuv.ts';
import type { Phase } from '../core/trace.ts';
import type { Tracer } from '../core/tracer.ts';
import type { Timers } from './timers.ts';

interface ObservedLoop {
  readonly switches: LibuvSwitches;
  readonly activeHandles: number;
  readonly pending: readonly unknown[];
  readonly closing: readonly unknown[];
  readonly timers: Timers;
  readonly pool: StateSource;
  readonly kernel: StateSource;
  readonly wakeUp: StateSource;
}

export class LoopObserver implements StateSource {
  /** Counted from 1. The timers that run before the loop are in iteration 0. */
  iteration = 0;
  phase: Phase | undefined;
  /** State outside libuv that depends on time, such as Node's timer lists. */
  readonly stateSources: StateSource[] = [];
  private readonly loop: ObservedLoop;
  private readonly choices: Choices;
  private readonly tracer: Tracer | undefined;

  constructor(loop: ObservedLoop, choices: Choices, tracer: Tracer | undefined) {
    this.loop = loop;
    this.choices = choices;
    this.tracer = tracer;
  }

  iterationBegins(): void {
    this.iteration++;
    this.phase = undefined;
    this.choices.checkpoint('iteration', this);
  }

  phaseBegins(phase: Phase): void {
    const { pending, closing, switches } = this.loop;
    this.phase = phase;
    this.tracer?.emit({ type: 'phase', phase, iteration: this.iteration });
    if (phase === 'close' && closing.length > 0) this.choices.entered('close', 0);
    // On Windows, each completion in the pending queue reports its own entry.
    if (phase === 'pending' && pending.length > 0 && !switches.usesCompletionPort) {
      this.choices.entered('pending', 0);
    }
  }

  writeState(writer: StateWriter): void {
    const { timers, pool, kernel, wakeUp, activeHandles, pending, closing } = this.loop;
    for (const source of this.stateSources) source.writeState(writer);
    for (const source of [timers, pool, kernel, wakeUp]) source.writeState(writer);
    writer.value(`${activeHandles}.${pending.length}.${closing.length}`);
    // In any other phase, loop time is refreshed before it is next used.
    if (this.phase === 'timers') writer.clock(timers.time);
  }
}
