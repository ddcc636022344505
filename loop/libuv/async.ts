import { Handle } from './handle.ts';
import type { Loop } from './loop.ts';
import { type Interest, READABLE, type Readiness } from './readiness.ts';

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

/** All async handles share one descriptor, and are called in the order that they were opened. */
export class AsyncHandles {
  private readonly handles = new Set<AsyncHandle>();
  private signalled = false;
  private readonly interest: Interest;
  private readonly readiness: Readiness;
  private readonly loop: Loop;

  constructor(loop: Loop, readiness: Readiness) {
    this.loop = loop;
    this.readiness = readiness;
    this.interest = readiness.watch(
      () => (this.signalled ? READABLE : 0),
      () => this.callWoken(),
    );
    readiness.start(this.interest, READABLE);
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
    this.readiness.wake(this.interest);
  }

  close(handle: AsyncHandle, closed: () => void): void {
    this.handles.delete(handle);
    handle.active = false;
    this.loop.close(closed);
  }

  /** A handle that is woken during the pass is still called in it, if its turn has yet to come. */
  private callWoken(): void {
    this.signalled = false;
    const passed = [...this.handles];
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
