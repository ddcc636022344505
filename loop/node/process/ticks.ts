import { NO_TASK, type TaskId } from '../../core/trace.ts';
import type { Tracer } from '../../core/tracer.ts';
import type { Callback } from '../base/callback.ts';

interface Tick {
  readonly callback: (...args: unknown[]) => unknown;
  readonly args: readonly unknown[] | undefined;
  readonly context: unknown;
  readonly task: TaskId;
  next: Tick | undefined;
}

interface TickHost {
  readonly exit: { readonly exiting: boolean };
  readonly tracer: Tracer | undefined;
  asyncContext: unknown;
}

/** The `process.nextTick` queue. It is Node's own: V8 and libuv know nothing of it. */
export class TickQueue {
  private head: Tick | undefined;
  private tail: Tick | undefined;
  private readonly node: TickHost;

  constructor(node: TickHost) {
    this.node = node;
  }

  get isEmpty(): boolean {
    return this.head === undefined;
  }

  /** `internalApi` names a tick that Node queues for itself. */
  push(callback: Callback, args: readonly unknown[] | undefined, internalApi?: string): void {
    const { exit, tracer, asyncContext } = this.node;
    if (exit.exiting) return;
    const tick: Tick = {
      callback: callback as Tick['callback'],
      args,
      context: asyncContext,
      next: undefined,
      task:
        tracer?.queued({
          queue: 'tick',
          api: internalApi ?? 'process.nextTick',
          name: internalApi ? '' : callback.name,
          internal: internalApi !== undefined,
          callback: tracer.offsetOf(callback),
        }) ?? NO_TASK,
    };
    if (this.tail) this.tail.next = tick;
    else this.head = tick;
    this.tail = tick;
  }

  /** Runs ticks, and those that they queue, until none is left or `allowance` is used up. */
  run(allowance: number): number {
    const { node } = this;
    const { tracer } = node;
    let ran = 0;
    for (let tick = this.head; tick && ran < allowance; tick = this.head) {
      this.head = tick.next;
      if (this.head === undefined) this.tail = undefined;
      ran++;
      const { callback, args } = tick;
      node.asyncContext = tick.context;
      tracer?.started(tick.task);
      if (args) callback(...args);
      else callback();
      tracer?.finished();
    }
    return ran;
  }
}
