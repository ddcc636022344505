import { POOL_DESCRIPTOR } from '../core/choices.ts';
import { Handle } from './handle.ts';
import type { Loop } from './loop.ts';
import type { WakeUpSharer } from './poll.ts';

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

/**
 * All async handles share one descriptor, and are called in the order that they were opened. The
 * pool's is the first of them, so what a job's callback wakes is called in that same poll.
 */
export class AsyncHandles implements WakeUpSharer {
  signalled = false;
  private readonly handles = new Set<AsyncHandle>();
  private readonly loop: Loop;

  constructor(loop: Loop) {
    this.loop = loop;
    loop.poller.sharer = this;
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
      // Each goes to the back as its turn comes, so one opened meanwhile ends up among them.
      this.handles.add(handle);
      if (!handle.woken) continue;
      handle.woken = false;
      handle.callback();
    }
  }
}
