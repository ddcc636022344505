import type { OrderSearch, PossibleOrder, Tier } from '../../../loop/core/orders.ts';
import { describeOrders, READABLE_ORDERS } from '../../../loop/explain/races.ts';
import { paragraphs, plural } from '../../common/terminal-text.ts';
import { orderText } from '../shared/loop.ts';
import { boundOf } from './bound.ts';

const MEANINGS: Record<Tier, string> = {
  guaranteed: 'no timing can change stdout, stderr or the exit status',
  stable: 'any other order costs over 20 ms of lost time',
  fragile: 'a stall of 3 to 20 ms changes the output',
  race: 'everyday runs can differ',
};
const SHOWN_OF_MANY = 3;

export function orderList(search: OrderSearch, node: number, all = false): string {
  const { orders, complete } = search;
  const shown = all || orders.length <= READABLE_ORDERS ? orders : orders.slice(0, SHOWN_OF_MANY);
  const hidden = orders.length - shown.length;
  const rest = complete ? `${hidden} more, none cheaper` : `The search found ${hidden} more`;
  return paragraphs(
    headlineOf(search, node),
    boundOf(search),
    describeOrders(search).join('\n'),
    ...shown.map((order, index) => describeOrder(order, index, orders).join('\n')),
    hidden > 0 && `${rest}. List them with --all.`,
  );
}

/** An incomplete search proves that a race exists, but never that none does. */
function headlineOf({ tier, orders, complete }: OrderSearch, node: number): string {
  const count = `On Node ${node} it has ${complete ? '' : 'at least '}${plural(orders.length, 'order')}.`;
  if (complete || tier === 'race') return `${tier}: ${MEANINGS[tier]}. ${count}`;
  return `Not settled: ${tier} as far as the search went, but everyday runs may differ. ${count}`;
}

function describeOrder(
  order: PossibleOrder,
  index: number,
  among: readonly PossibleOrder[],
): string[] {
  const { cost, schedule } = order;
  const isDefault = schedule.departures.length === 0;
  return [
    `Order ${index + 1}, cost ${cost} ms${isDefault ? ' (the default schedule)' : ''}`,
    ...orderText(order, among),
    ...(isDefault ? [] : [`  --schedule '${JSON.stringify(schedule)}'`]),
  ];
}
