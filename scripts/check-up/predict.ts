/** The part of a check-up puzzle that comes from the loop. */
import type { CheckUpPuzzle, Words } from '../../grader/check-up/pool-format.ts';
import { type OrderSearch, RACE_COST } from '../../loop/core/orders.ts';
import type { Program } from '../../loop/core/program.ts';
import type { Queue, TaskId } from '../../loop/core/trace.ts';
import { outputsByModel } from '../../loop/explain/diagnosis.ts';
import type { MisconceptionId } from '../../loop/explain/models/misconceptions.ts';
import { findOrders, simulate } from '../../loop/index.ts';

const distinct = (orders: readonly (readonly string[])[]): Words[] =>
  [...new Set(orders.map((lines) => lines.join(' ')))].sort();

export const everydayOrders = ({ orders }: OrderSearch): Words[] =>
  distinct(orders.filter(({ cost }) => cost <= RACE_COST).map(({ lines }) => lines));

export function predict({ filename, source }: Program): {
  models: MisconceptionId[];
  puzzle: Omit<CheckUpPuzzle, 'runs'>;
} {
  const program = { filename, source };
  const right = everydayOrders(findOrders(program, { maxCost: RACE_COST }));
  if (right.length > 2) throw new Error(`${filename} has more than two everyday orders.`);
  const answers = outputsByModel(program).map(({ id, orders }) => ({
    id,
    orders: distinct(orders),
  }));
  // No rewired loop holds this one: it is to give either order of a race, and not both.
  for (const order of [right.slice(0, 1), right.slice(-1)])
    answers.push({ id: 'one-right-answer', orders: order });

  const wrong = new Map<string, { models: number[]; orders: Words[] }>();
  for (const [model, { id, orders }] of answers.entries()) {
    if (orders.length === 0) throw new Error(`${filename} does not end under ${id}.`);
    if (right.every((order) => orders.includes(order))) continue;
    const shared = wrong.get(orders.join()) ?? { models: [], orders };
    wrong.set(orders.join(), { ...shared, models: [...shared.models, model] });
  }
  const puzzle = { ...program, right, queues: queuesOf(program), wrong: [...wrong.values()] };
  return { models: answers.map(({ id }) => id), puzzle };
}

function queuesOf(program: Program): Record<string, Queue> {
  const byTask = new Map<TaskId, Queue>();
  const byWord: Record<string, Queue> = {};
  for (const event of simulate(program, { trace: true }).trace ?? []) {
    if (event.type === 'queued') byTask.set(event.task, event.queue);
    const queue = byTask.get(event.cause);
    if (event.type === 'printed' && event.stream === 'stdout' && queue)
      byWord[event.text.trim()] ??= queue;
  }
  return byWord;
}
