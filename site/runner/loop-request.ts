import type { SearchOptions } from '../../loop/core/orders.ts';
import type { Program } from '../../loop/core/program.ts';
import type { RunOptions } from '../../loop/core/run.ts';
import { describeOrders } from '../../loop/explain/races.ts';
import { analyse, checkRaces, findOrders, simulate } from '../../loop/index.ts';

/** The possible orders, with sentences on which lines race and what decides it. */
function explore(program: Program, options: SearchOptions) {
  const search = findOrders(program, options);
  return { ...search, races: describeOrders(search) };
}

const FUNCTIONS = { simulate, checkRaces, explore, analyse };

/** What a page can ask of the loop. */
export interface LoopRequest {
  readonly name: keyof typeof FUNCTIONS;
  readonly program: Program;
  readonly options: RunOptions & SearchOptions;
}

export type LoopReply<Name extends LoopRequest['name']> = ReturnType<(typeof FUNCTIONS)[Name]>;

/** Calls the loop outside the page: in the walled worker, or in WebContainer. */
export type LoopRunner = <Name extends LoopRequest['name']>(
  name: Name,
  program: Program,
  options: LoopRequest['options'],
  signal?: AbortSignal,
) => Promise<LoopReply<Name>>;

export function replyTo({ name, program, options }: LoopRequest): LoopReply<typeof name> {
  return FUNCTIONS[name](program, options);
}
