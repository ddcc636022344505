/**
 * Compares a failing run with the nearest one that passes, for two operations that use the same
 * thing and have changed places.
 */
import { conflict } from '../../core/touches.ts';
import { type Access, type Account, type AccountedCallback, chainOf } from './account.ts';

/** In the failing run `early` comes first, or `late` never comes. In the passing one `late` is first. */
export interface Swap<Step> {
  readonly early: Step;
  readonly late: Step;
}

/** Pairs grow with the square, and the end of a run is what leads to its failure. */
const MOST_ACCESSES = 3000;

export function useSameThing({ what: a }: Access, { what: b }: Access): boolean {
  if ('files' in a || 'files' in b) {
    const written = (files: typeof a) => ('files' in files ? files.files : []);
    return conflict(
      written(a).map(({ path }) => ({ path, writes: true })),
      written(b),
    );
  }
  return a.object === b.object && (a.key === b.key || a.key === undefined || b.key === undefined);
}

const clash = (a: Access, b: Access): boolean =>
  a.callback !== b.callback && (a.use !== b.use || a.use === 'write') && useSameThing(a, b);

/** The accesses returned are the passing run's, which has both, except for a torn read. */
export function swappedAccesses(failing: Account, passing: Account): Swap<Access> | undefined {
  const swaps = swapsIn(failing.accesses, shared(passing.accesses), clash);
  const distances = distancesFromFailure(failing);
  const rank = ({ early, late }: Swap<Access>): number =>
    Math.min(...[early, late].map(({ id }) => distances.get(id) ?? Infinity));
  // A swap that the failure owes nothing to is a bystander, such as two entries in a log.
  const relevant = swaps.filter((swap) => rank(swap) < Infinity || 'files' in swap.early.what);
  // A call of a method counts as a use of all of its object. The field itself says more.
  const isVague = ({ early, late }: Swap<Access>): number =>
    Number([early, late].some(({ what }) => 'object' in what && what.key === undefined));
  const swap = relevant
    .sort((a, b) => rank(a) - rank(b) || isVague(a) - isVague(b))
    .find((each) => isOnItsWay(each, failing));
  return swap && (tornRead(swap.early, failing, distances) ?? swap);
}

/** If the late access is not merely late but never to come, waiting for it would mend nothing. */
function isOnItsWay({ early, late }: Swap<Access>, { accesses, pending }: Account): boolean {
  const last = accesses.findLastIndex(
    ({ line, use, api }) => line === late.line && use === late.use && api === late.api,
  );
  return (
    last > accesses.findIndex(({ id }) => id === early.id) ||
    chainOf(late.callback).some(({ id }) => pending.has(id))
  );
}

/**
 * A write that is early only lets a reader get as far as the file. If the last read before the
 * failure then finds that write unfinished, it is the read that came too soon.
 */
function tornRead(
  { id }: Access,
  { accesses, callbacks }: Account,
  distances: ReadonlyMap<string, number>,
): Swap<Access> | undefined {
  const begun = accesses.findIndex((access) => access.id === id);
  const write = accesses[begun];
  if (!write?.api?.endsWith('.writeFile')) return undefined;
  const read = accesses
    .slice(begun)
    .findLast((each) => each.use === 'read' && distances.get(each.id) === 0 && clash(each, write));
  const finished = callbacks.indexOf(write.callback);
  const isTorn = read && (finished < 0 || finished > callbacks.indexOf(read.callback));
  return isTorn ? { early: read, late: write } : undefined;
}

export function swappedCallbacks(
  failing: Account,
  passing: Account,
): Swap<AccountedCallback> | undefined {
  // One that the passing run cancels, as it does a time limit, comes after all that it runs.
  const ran = new Set(passing.callbacks);
  const all = [...ran, ...passing.askedFor.filter((callback) => !ran.has(callback))];
  const named = all.filter(({ line }) => line > 0).slice(-MOST_ACCESSES);
  const wasAskedFor = new Set(failing.askedFor.map(({ id }) => id));
  const matter = (_: AccountedCallback, late: AccountedCallback): boolean =>
    ran.has(late) && wasAskedFor.has(late.id);
  const swaps = swapsIn(failing.callbacks, named, matter);
  // The last to be overtaken is the one that was waited for.
  return swaps.findLast(({ early }) => early === swaps[0]?.early);
}

/** Leaves out each object that only one callback uses, or that none writes. */
function shared(accesses: readonly Access[]): Access[] {
  const groups = new Map<unknown, Access[]>();
  const groupOf = ({ what }: Access): unknown => ('object' in what ? what.object : 'files');
  for (const access of accesses) {
    if (!groups.has(groupOf(access))) groups.set(groupOf(access), []);
    groups.get(groupOf(access))?.push(access);
  }
  for (const [thing, group] of groups) {
    const isShared = group.some(({ callback }) => callback !== group[0]?.callback);
    if (!isShared || group.every(({ use }) => use === 'read')) groups.delete(thing);
  }
  return accesses.filter((access) => groups.has(groupOf(access))).slice(-MOST_ACCESSES);
}

/** In the order in which the failing run comes to their early halves. */
function swapsIn<Step extends { readonly id: string }>(
  failing: readonly Step[],
  passing: readonly Step[],
  matter: (a: Step, b: Step) => boolean,
): Swap<Step>[] {
  const places = new Map(failing.map(({ id }, place) => [id, place]));
  const placeOf = ({ id }: Step): number => places.get(id) ?? Infinity;
  return passing
    .flatMap((early, index) =>
      passing
        .slice(0, index)
        .filter((late) => placeOf(early) < placeOf(late) && matter(early, late))
        .map((late) => ({ early, late })),
    )
    .sort((a, b) => placeOf(a.early) - placeOf(b.early));
}

/**
 * How many callbacks lie between each access and the failure, following what each callback read back
 * to those that wrote it, and each callback back to the one that asked for it.
 */
function distancesFromFailure({ accesses, callbacks, lastThrower }: Account): Map<string, number> {
  const recent = accesses.slice(-MOST_ACCESSES);
  const writes = recent.filter(({ use }) => use !== 'read');
  const distances = new Map<string, number>();
  const reached = new Map([[lastThrower ?? callbacks.at(-1), 0]]);
  for (const [callback, distance] of reached) {
    const reach = (other: AccountedCallback | undefined): void => {
      if (other && !reached.has(other)) reached.set(other, distance + 1);
    };
    for (const read of recent.filter((each) => each.callback === callback && each.use === 'read')) {
      if (!distances.has(read.id)) distances.set(read.id, distance);
      for (const write of writes.filter((each) => useSameThing(each, read))) {
        if (!distances.has(write.id)) distances.set(write.id, distance + 0.5);
        reach(write.callback);
      }
    }
    reach(callback?.askedBy);
  }
  return distances;
}
