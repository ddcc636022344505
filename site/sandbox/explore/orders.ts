import { type ShownLine, shownLines } from '../../../loop/core/order.ts';
import {
  type OrderSearch,
  type PossibleOrder,
  RACE_COST,
  type Tier,
} from '../../../loop/core/orders.ts';
import type { LoopReply } from '../../runner/loop-request.ts';
import { badge, button, callout, element, prose, type Tone } from '../../shared/dom.ts';
import { clipped, counted, ms, number } from '../../shared/words.ts';

const SHOWN_AT_ONCE = 12;
const MAX_LINES = 40;

const HEADLINES: Record<Tier, { tone: Tone; text: string }> = {
  guaranteed: { tone: 'good', text: 'No. However the timing goes, this is the only order.' },
  stable: {
    tone: 'good',
    text: 'Only on a machine in trouble: any other order needs a long stall.',
  },
  fragile: { tone: 'warn', text: 'Yes, if the process stalls for a few milliseconds.' },
  race: { tone: 'bad', text: 'Yes. This is a race: more than one order needs next to no delay.' },
};

const sentence = (text: string) => prose(clipped(text, 1000));

function summary({ tier, complete, orders, incompleteReason }: OrderSearch): HTMLElement[] {
  // An incomplete search proves that a race exists, but never that none does.
  const isSettled = complete || tier === 'race';
  const { tone, text } = HEADLINES[tier];
  const words = isSettled
    ? [badge(tone, tier), ` ${text}`]
    : [`Perhaps. The search found ${counted(orders.length, 'order')}.`];
  const headline = element('p', { class: 'answer' }, ...words);
  const doubt = sentence(`There may be more orders. ${incompleteReason ?? ''}`);
  return complete ? [headline] : [headline, callout('warn', ...doubt)];
}

/** Long output is cut down to the part around its first difference from the cheapest order. */
function linesOf(order: PossibleOrder, cheapest: PossibleOrder, showsExit: boolean): HTMLElement {
  const [lines, usual] = [shownLines(order), shownLines(cheapest)];
  const differs = ({ stream, text }: ShownLine, index: number): boolean =>
    stream !== usual[index]?.stream || text !== usual[index]?.text;
  const start = lines.length > MAX_LINES ? Math.max(0, lines.findIndex(differs) - 3) : 0;
  const rows = lines.slice(start, start + MAX_LINES).map((line, index) => {
    const isError = line.stream === 'stderr';
    return element(
      differs(line, start + index) ? 'mark' : 'div',
      isError ? { class: 'stderr' } : {},
      isError && element('small', {}, 'stderr '),
      clipped(line.text, 200),
    );
  });
  const rest = lines.length - start - rows.length;
  const { exitCode } = order;
  const ending = element(
    'i',
    {},
    exitCode === null ? 'and does not end' : `exit status ${exitCode}`,
  );
  return element(
    'div',
    { class: 'printed' },
    start > 0 && element('i', {}, `${counted(start, 'line')} before`),
    ...rows,
    rest > 0 && element('i', {}, `${number(rest)} more`),
    lines.length === 0 && element('i', {}, 'nothing'),
    showsExit && (exitCode === cheapest.exitCode ? ending : element('mark', {}, ending)),
  );
}

/** Lists a program's possible orders, cheapest first, each with a button that replays it. */
export function showOrders(
  root: HTMLElement,
  search: LoopReply<'explore'>,
  replay: (order: PossibleOrder) => void,
): void {
  const { orders, stop } = search;
  const [cheapest] = orders;
  if (!cheapest) {
    root.replaceChildren(
      callout('bad', ...sentence(stop?.message ?? 'The search found no order.')),
    );
    return;
  }

  const showsExit = orders.some(({ exitCode }) => exitCode !== 0);
  const card = (order: PossibleOrder): HTMLElement => {
    const name = `Order ${orders.indexOf(order) + 1}`;
    const cost = badge(order.cost > RACE_COST ? 'warn' : '', `cost ${ms(order.cost)}`);
    const play = button('Replay', () => replay(order), {
      'aria-label': `Replay ${name.toLowerCase()}`,
    });
    return element(
      'li',
      { class: 'll-box' },
      element('div', { class: 'll-row' }, element('b', {}, name), cost, play),
      linesOf(order, cheapest, showsExit),
      order.when &&
        element('p', { class: 'source' }, ...prose(`When ${clipped(order.when, 300)}.`)),
    );
  };
  const list = element('ol', { class: 'cards' });
  const addCards = (): void => {
    const shown = list.children.length;
    list.append(...orders.slice(shown, shown + SHOWN_AT_ONCE).map(card));
    more.hidden = list.children.length === orders.length;
    more.textContent = `Show more of the ${number(orders.length)} orders${search.complete ? '' : ' found'}`;
  };
  const more = button('', addCards);
  addCards();

  const definition =
    "An order's cost is the least time that the process must lose to print it. It is not a probability.";
  root.replaceChildren(
    element('div', { role: 'status' }, ...summary(search)),
    ...search.races.map((race) => element('p', {}, ...sentence(race))),
    list,
    more,
    element('p', { class: 'source' }, definition),
  );
}
