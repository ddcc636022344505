import type { Command } from 'commander';
import type { OrderSearch, PossibleOrder, Tier } from '../../../loop/core/orders.ts';
import { describeOrders, READABLE_ORDERS } from '../../../loop/explain/races.ts';
import { InputError } from '../../input-error.ts';
import { type LoopOptions, loopCommand, settingsFrom } from '../loop-options.ts';
import { wholeNumber } from '../options.ts';
import { print, printJson } from '../output.ts';
import { describeStop } from './simulate.ts';

interface Options extends LoopOptions {
  readonly all?: boolean;
  readonly maxReplays?: number;
}

const MEANINGS: Record<Tier, string> = {
  guaranteed: 'no timing can change the output',
  stable: 'no other order was found that costs 20 ms of lost time or less',
  fragile: 'a stall of 3 to 20 ms changes the output',
  race: 'everyday runs can differ',
};
const SHOWN_OF_MANY = 3;

export function ordersCommand(cli: Command): void {
  loopCommand(cli, 'orders')
    .description('list every order that a program can print, and what each would take')
    .option('--all', 'list them all, however many there are')
    .option('--max-replays <count>', 'bound the search', wholeNumber(1, 10_000_000))
    .action(async (path: string, options: Options) => {
      const { readProgram } = await import('../../course/program-file.ts');
      const { findOrders } = await import('../../../library/loop.ts');
      const { maxReplays } = options;
      const search = findOrders(readProgram(path), { ...settingsFrom(options), maxReplays });
      if (search.stop) throw new InputError(describeStop(path, search.stop));
      if (options.json) printJson(search);
      else print(report(search, options));
    });
}

function report(search: OrderSearch, { all, node }: Options): string[] {
  const { tier, orders, complete, incompleteReason } = search;
  const count = `${complete ? '' : 'at least '}${orders.length} order${orders.length === 1 ? '' : 's'}`;
  const shown = all || orders.length <= READABLE_ORDERS ? orders : orders.slice(0, SHOWN_OF_MANY);
  const hidden = orders.length - shown.length;
  const paragraphs = [
    [`${tier}: ${MEANINGS[tier]}. On Node ${node} it has ${count}.`],
    incompleteReason ? [incompleteReason] : [],
    describeOrders(search),
    ...shown.map(describeOrder),
    hidden > 0 ? [`${hidden} more, none cheaper. List them with --all.`] : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}

function describeOrder({ lines, cost, schedule, stop }: PossibleOrder, index: number): string[] {
  const isDefault = schedule.departures.length === 0;
  return [
    `Order ${index + 1}, cost ${cost} ms${isDefault ? ' (the default schedule)' : ''}`,
    ...(lines.length > 0 ? lines : ['(nothing)']).map((line) => `  | ${line}`),
    ...(stop ? ['  (still listening)'] : []),
    ...(isDefault ? [] : [`  --schedule '${JSON.stringify(schedule)}'`]),
  ];
}
