/**
 * Windows does not say that a descriptor is ready. libuv starts each request first, and the kernel
 * puts it on a completion port when it is over. Poll only empties that port.
 */
import type { Report } from '../core/choices.ts';
import type { Watcher } from './kernel.ts';
import type { Loop } from './loop.ts';

/** The news that one request is over. Each gets a descriptor, so that a schedule can name it. */
export class Completion {
  private readonly loop: Loop;
  private readonly watcher: Watcher;

  constructor(loop: Loop, process: () => void, report: Report = {}) {
    this.loop = loop;
    this.watcher = { ...loop.kernel.watch(process), ...report };
  }

  get descriptor(): number {
    return this.watcher.descriptor;
  }

  /** For the next poll to find. */
  post(): void {
    this.loop.kernel.signal(this.watcher);
  }

  /** A request that is over as soon as it is made goes straight to the pending queue. */
  skipPort(): void {
    this.loop.defer(() => this.process());
  }

  withdraw(): void {
    this.loop.kernel.forget(this.watcher);
  }

  process(): void {
    this.loop.choices.entered('descriptor', this.descriptor);
    this.watcher.onReady();
  }
}

/** Completions that reach the port in the order in which they were added. */
export class CompletionLine {
  private readonly waiting: Completion[] = [];
  private readonly loop: Loop;
  private readonly certain: boolean;

  constructor(loop: Loop, { certain }: { certain: boolean }) {
    this.loop = loop;
    this.certain = certain;
  }

  add(process: () => void): void {
    const report = { after: this.waiting.at(-1)?.descriptor, certain: this.certain };
    const leave = (): void => {
      this.waiting.splice(this.waiting.indexOf(completion), 1);
      process();
    };
    const completion = new Completion(this.loop, leave, report);
    this.waiting.push(completion);
    completion.post();
  }

  clear(): void {
    for (const completion of this.waiting.splice(0)) completion.withdraw();
  }
}
