/** How many calls fit on the stack depends on what the engine has optimised, so a program that counts them varies. */
import type { Variation } from '../../core/variation.ts';

export const STACK_DEPTH = 'how deep the stack can grow';

/** V8's and JavaScriptCore's words, and SpiderMonkey's. */
const OVERFLOW = /^(Maximum call stack size exceeded|too much recursion)/;
const EXTRA_FRAMES = 100;

export function isStackOverflow(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const message: unknown = Object.getOwnPropertyDescriptor(error, 'message')?.value;
  return typeof message === 'string' && OVERFLOW.test(message);
}

/** Leaves `run` a little less of the stack, by an amount that differs from one variation to the next. */
export function withVariedStack({ draws, only = STACK_DEPTH }: Variation, run: () => void): void {
  const isVaried = draws !== undefined && draws !== 'low' && only === STACK_DEPTH;
  const descend = (frames: number): void => (frames > 0 ? descend(frames - 1) : run());
  descend(isVaried ? EXTRA_FRAMES * (typeof draws === 'number' ? draws : 10) : 0);
}
