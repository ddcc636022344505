import type { SearchOptions } from '../../loop/core/orders.ts';
import type { Program } from '../../loop/core/program.ts';
import type { RunOptions } from '../../loop/core/run.ts';
import { findOrders, simulate } from '../../loop/index.ts';

const FUNCTIONS = { simulate, findOrders };

/** What a page can ask of the loop, in the worker and in WebContainer alike. */
export interface LoopRequest {
  readonly name: keyof typeof FUNCTIONS;
  readonly program: Program;
  readonly options: RunOptions & SearchOptions;
}

export type LoopAnswer<Name extends LoopRequest['name']> = ReturnType<(typeof FUNCTIONS)[Name]>;

export function answerRequest({ name, program, options }: LoopRequest): LoopAnswer<typeof name> {
  return FUNCTIONS[name](program, options);
}
