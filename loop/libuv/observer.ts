/**
 * No part of libuv. It tells the trace which phase the loop is in, and the search what state it is
 * in, so that `loop.ts` need not.
 */
import type { Choices, StateSource, StateWriter } from '../core/choices.ts';
import type { LibuvSwitches } from '../core/profile/libuv.ts';
import { EVERYTHING } from '../core/touches.ts';
import type { Phase } from '../core/trace.ts';
import type { Tracer } from '../core/tracer.ts';
import type { Watcher } from './kernel.ts';
import type { KernelObserver } from './kernel-observer.ts';
import type { RestOfLoop } from './pool-observer.ts';
import type { Timers } from './timers.ts';
import type { WakeUp } from './wake-up.ts';

/** A callback in the pending or the closing queue. `descriptor` is 0 unless it is a socket's own. */
export type QueuedCallback = (() => void) & { readonly descriptor: number };

interface ObservedLoop {
  readonly switches: LibuvSwitches;
  readonly activeHandles: number;
  readonly pending: readonly QueuedCallback[];
  readonly closing: readonly QueuedCallback[];
  readonly prepareHandles: readonly object[];
  readonly timers: Timers;
  readonly pool: { readonly observer: StateSource };
  readonly kernel: { readonly observer: KernelObserver };
  readonly wakeUp: WakeUp;
}

/** Work that waits in Node's own queues, where libuv cannot see it. */
export interface ObservedNode {
  /** Ticks or microtasks that an exception has left queued. */
  readonly hasLeftovers: boolean;
  /** Any immediate, even one that does not keep the loop alive. */
  readonly hasImmediates: boolean;
}

export class LoopObserver implements StateSource, RestOfLoop {
  /** Counted from 1. The timers that run before the loop are in iteration 0. */
  iteration = 0;
  phase: Phase | undefined;
  /** State outside libuv that depends on time, such as Node's timer lists. */
  readonly stateSources: StateSource[] = [];
  private readonly loop: ObservedLoop;
  private readonly choices: Choices;
  private readonly tracer: Tracer | undefined;
  private readonly node: ObservedNode;

  constructor(
    loop: ObservedLoop,
    choices: Choices,
    tracer: Tracer | undefined,
    node: ObservedNode,
  ) {
    this.loop = loop;
    this.choices = choices;
    this.tracer = tracer;
    this.node = node;
  }

  get hasWorkBesidesJobs(): boolean {
    const { timers, kernel, wakeUp, pending, closing, prepareHandles } = this.loop;
    if (this.node.hasLeftovers || this.node.hasImmediates) return true;
    if (timers.nextDeadline || kernel.observer.hasTurnsLeft || wakeUp.isSignalled) return true;
    return [pending, closing, prepareHandles].some(({ length }) => length > 0);
  }

  iterationBegins(): void {
    this.iteration++;
    this.phase = undefined;
    this.choices.checkpoint('iteration', this);
  }

  phaseBegins(phase: Phase): void {
    this.phase = phase;
    this.tracer?.emit({ type: 'phase', phase, iteration: this.iteration });
  }

  /** Makes a callback for one of the queues into a step of its own. */
  deferred(queue: 'pending' | 'close', callback: () => void, owner?: Watcher): QueuedCallback {
    const { choices } = this;
    const descriptor = owner?.descriptor ?? 0;
    choices.touches?.reorder(queue);
    // On Windows, each completion in the pending queue reports its own entry.
    const isStep = queue === 'close' || !this.loop.switches.usesCompletionPort;
    const step = (): void => {
      choices.entered(queue, descriptor, owner?.subject);
      callback();
      choices.touches?.returned();
    };
    return Object.assign(isStep ? step : () => callback(), { descriptor });
  }

  /** Holding a write back changes what later reads return, so such runs must not merge. */
  writeHeld(socket: number, bytes: number): void {
    this.choices.entered('held-write', socket - bytes * 2 ** 32);
    this.kernelTimerChanges();
  }

  /** Such a timer shares libuv's heap with the program's, so this step is swapped with no other. */
  kernelTimerChanges(): void {
    this.choices.touches?.touch(EVERYTHING);
  }

  writeState(writer: StateWriter): void {
    const { timers, pool, kernel, wakeUp, activeHandles, pending, closing } = this.loop;
    for (const source of this.stateSources) source.writeState(writer);
    for (const source of [timers, pool.observer, kernel.observer, wakeUp])
      source.writeState(writer);
    const queues = [pending, closing].map((queue) => queue.map(({ descriptor }) => descriptor));
    writer.value(`${activeHandles}.${queues.join('.')}`);
    // In any other phase, loop time is refreshed before it is next used.
    if (this.phase === 'timers') writer.clock(timers.time);
  }
}
