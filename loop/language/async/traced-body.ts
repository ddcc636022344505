import type { CallStack, Frame } from '../base/call-stack.ts';
import type { Origin } from '../base/microtasks.ts';
import type { Body, Resumption } from './signal.ts';

/** Takes an async body's frame off the call stack while it is suspended, and puts it back. */
export class TracedBody {
  /** Where the body last stopped. Only the program's own functions have frames. */
  origin: Origin | undefined;
  private frame: Frame | undefined;
  private readonly stack: CallStack;
  private readonly isModule: boolean;

  constructor(stack: CallStack, isModule = false) {
    this.stack = stack;
    this.isModule = isModule;
  }

  resume(body: Body, how: Resumption, value: unknown): IteratorResult<unknown> {
    const { stack } = this;
    const depth = stack.frames.length;
    this.frame?.enter();
    try {
      return body[how](value);
    } finally {
      this.frame ??= stack.frames[depth];
      const internal = this.frame === undefined && !this.isModule;
      this.origin = stack.origin('await', this.frame?.name, internal);
      this.frame?.leave();
    }
  }
}
