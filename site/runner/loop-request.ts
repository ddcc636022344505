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
