import { POOL_DESCRIPTOR } from '../core/choices.ts';
import { CompletionLine } from './completion.ts';
import { Handle } from './handle.ts';
import type { Loop } from './loop.ts';
import type { WakeUpSharer } from './wake-up.ts';

/** A handle that anyone can wake. However often it is woken, the next poll calls it once. */
export class AsyncHandle extends Handle {
  woken = false;
  readonly callback: () => void;

  constructor(loop: Loop, callback: () => void) {
    super(loop);
    this.callback = callback;
    this.active = true;
  }
}

export interface AsyncHandles {
  open(callback: () => void): AsyncHandle;
  wake(handle: AsyncHandle): void;
  close(handle: AsyncHandle, closed: () => void): void;
}

export function asyncHandlesOf(loop: Loop): AsyncHandles {
  return loop.switches.usesCompletionPort ? new PostedWakeUps(loop) : new SharedWakeUp(loop);
}

/**
 * On Unix all async handles share one descriptor, and are called in the order that they were opened.
 * The pool's is the first of them, so what a job's callback wakes is called in that same poll.
 */
class SharedWakeUp implements AsyncHandles, WakeUpSharer {
  signalled = false;
  private readonly handles = new Set<AsyncHandle>();
  private readonly loop: Loop;

  constructor(loop: Loop) {
    this.loop = loop;
    loop.wakeUp.sharer = this;
  }

  open(callback: () => void): AsyncHandle {
    const handle = new AsyncHandle(this.loop, callback);
    this.handles.add(handle);
    return handle;
  }

  wake(handle: AsyncHandle): void {
    if (handle.woken || !handle.active) return;
    handle.woken = true;
    this.signalled = true;
  }

  close(handle: AsyncHandle, closed: () => void): void {
    this.handles.delete(handle);
    handle.active = false;
    this.loop.close(closed);
  }

  /** A handle that is woken during the pass is still called in it, if its turn has yet to come. */
  callWoken(): void {
    const passed = [...this.handles];
    if (passed.some(({ woken }) => woken)) this.loop.choices.entered('descriptor', POOL_DESCRIPTOR);
    for (const handle of passed) {
      if (!this.handles.delete(handle)) continue;
      // libuv moves each handle to the back of its list as it passes, so a handle that a callback
      // opens ends up between the ones already passed and the rest.
      this.handles.add(handle);
      if (!handle.woken) continue;
      handle.woken = false;
      handle.callback();
    }
  }
}

/** On Windows each wake-up is a completion of its own, so handles are called in the order of waking. */
class PostedWakeUps implements AsyncHandles {
  private readonly wakeUps: CompletionLine;
  /** A handle cannot close while its wake-up is in the port. */
  private readonly waitingToClose = new Map<AsyncHandle, () => void>();
  private readonly loop: Loop;

  constructor(loop: Loop) {
    this.loop = loop;
    this.wakeUps = new CompletionLine(loop, { certain: true });
  }

  open(callback: () => void): AsyncHandle {
    return new AsyncHandle(this.loop, callback);
  }

  wake(handle: AsyncHandle): void {
    if (handle.woken || !handle.active) return;
    handle.woken = true;
    this.wakeUps.add(() => this.call(handle));
  }

  close(handle: AsyncHandle, closed: () => void): void {
    handle.active = false;
    if (handle.woken) {
      this.loop.activeRequests++;
      this.waitingToClose.set(handle, closed);
    } else this.loop.close(closed);
  }

  private call(handle: AsyncHandle): void {
    handle.woken = false;
    const closed = this.waitingToClose.get(handle);
    if (closed) {
      this.loop.activeRequests--;
      this.loop.close(closed);
    } else handle.callback();
  }
}
