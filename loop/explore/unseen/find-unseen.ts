import { tierOf } from '../../core/orders.ts';
import { DEFAULT_SCHEDULE } from '../../core/schedule.ts';
import type { Unseen, Variation } from '../../core/variation.ts';
import type { Session } from '../../node/session.ts';
import { type Candidate, Search, wholeOutput } from '../search/search.ts';
import { unseenWork } from './heavy-work.ts';
import { TracedReplay } from './lines.ts';
import { unseenPlaces } from './places.ts';
import type { Searched } from './searched.ts';
import { unseenValues } from './values.ts';

const MAX_ORDERS_TRIED = 40;

/** All that the output can depend on besides the schedule, each with its line. */
export function findUnseen(
  session: Session,
  search: Search,
  maxReplays: number,
  usualKey: string,
): Unseen[] {
  const unmodelled = [...search.meeting].map(
    ([what, { schedule }]) =>
      new TracedReplay(session, schedule()).unmodelled.find((met) => met.what === what) ?? {
        what,
        line: 0,
      },
  );
  const searched = searchedOf(session, search, maxReplays, usualKey);
  const found = [
    ...unmodelled,
    ...unseenPlaces(session, searched),
    ...unseenValues(session, searched),
  ];
  return found.length > 0 ? found : unseenWork(session, searched);
}

function searchedOf(
  session: Session,
  { candidates, witnesses, shortfall }: Search,
  maxReplays: number,
  usualKey: string,
): Searched {
  const usual: Candidate = { key: usualKey, cost: 0, schedule: () => DEFAULT_SCHEDULE };
  const lists = (key: string): boolean => key === usualKey || candidates.has(key);
  const differsIn = (variation: Variation, isNews: (order: Candidate) => boolean): boolean => {
    const isDone = (orders: Iterable<Candidate>): boolean => [...orders].some(isNews);
    const again = Search.run(session, maxReplays, { ...wholeOutput(session, variation), isDone });
    return again.shortfall !== undefined || isDone(again.candidates.values());
  };
  const isLikelier = ({ key, cost }: Candidate): boolean => {
    const before = key === usualKey ? 0 : (candidates.get(key)?.cost ?? Infinity);
    return !lists(key) || (cost < before && tierOf([0, cost]) !== tierOf([0, before]));
  };
  return {
    witnesses: [
      ...new Set([usual, ...witnesses, ...[...candidates.values()].slice(0, MAX_ORDERS_TRIED)]),
    ],
    isWhole: shortfall === undefined,
    orderCount: candidates.size,
    lists,
    findsMore: (variation) => differsIn(variation, ({ key }) => !lists(key)),
    findsLikelier: (variation) => differsIn(variation, isLikelier),
  };
}
