/** Builds of one Node release come with different libuvs. A profile that names none stands for both. */
import { orderKey } from '../core/order.ts';
import {
  type OrderSearch,
  type PossibleOrder,
  RACE_COST,
  type SearchOptions,
} from '../core/orders.ts';
import type { LibuvSwitches } from '../core/profile/libuv.ts';
import { profileFor } from '../core/profile/profile.ts';

/**
 * Searches on the profile's own libuv, and then on the other build's if a run read a switch on
 * which the two differ. An order that only the other build prints is not listed, since no timing
 * brings it about on this one. It makes the search incomplete instead.
 */
export function searchBothBuilds<Result extends OrderSearch>(
  options: SearchOptions,
  search: (options: SearchOptions) => Result,
): Result {
  const profile = options.profile ?? profileFor();
  const { major, platform, otherLibuv } = profile;
  if (otherLibuv === undefined) return search(options);

  const other = profileFor(major, platform, otherLibuv);
  let mayDiffer = false;
  const libuv = watchDifferences(profile.libuv, other.libuv, () => {
    mayDiffer = true;
  });
  const own = search({ ...options, profile: { ...profile, libuv } });
  if (!mayDiffer || !own.complete) return own;

  const theirs = search({ ...options, profile: other });
  const stranger = theirs.orders.find((order) => !isAsLikelyAmong(own.orders, order));
  if (stranger === undefined && theirs.complete) return own;
  const incompleteReason = stranger
    ? `The search is incomplete: it depends on libuv's version. These are the orders of libuv ${profile.versions.uv}, and builds of Node ${major} with libuv ${otherLibuv} print ${JSON.stringify(stranger.lines)}.`
    : theirs.incompleteReason;
  const tier = own.tier === 'guaranteed' ? 'stable' : own.tier;
  return { ...own, tier, complete: false, incompleteReason };
}

function isAsLikelyAmong(orders: readonly PossibleOrder[], order: PossibleOrder): boolean {
  const same = orders.find((each) => orderKey(each) === orderKey(order));
  return same !== undefined && (same.cost <= RACE_COST || order.cost > RACE_COST);
}

function watchDifferences(
  own: LibuvSwitches,
  other: LibuvSwitches,
  onRead: () => void,
): LibuvSwitches {
  const watched = { ...own };
  for (const name of Object.keys(own) as (keyof LibuvSwitches)[]) {
    if (own[name] === other[name]) continue;
    Object.defineProperty(watched, name, {
      get: () => {
        onRead();
        return own[name];
      },
    });
  }
  return watched;
}
