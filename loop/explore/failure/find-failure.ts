import type { Failure, FailureSearch } from '../../core/failure.ts';
import type { PossibleOrder, SearchOptions } from '../../core/orders.ts';
import { sourceLineAt } from '../../core/place.ts';
import type { Program } from '../../core/program.ts';
import type { Schedule } from '../../core/schedule.ts';
import { Session } from '../../node/session.ts';
import { describeSchedule } from '../../schedule/describe.ts';
import { searchSession } from '../find-orders.ts';
import { searchBothBuilds } from '../other-build.ts';
import { accountOf } from './account.ts';
import {
  adviseOnAccesses,
  adviseOnCallbacks,
  adviseOnClock,
  type Diagnosis,
  type Locate,
} from './advice.ts';
import { swappedAccesses, swappedCallbacks } from './conflict.ts';

/** The cheapest order with an exit status other than 0, and the two operations that cause it. */
export function findFailure(program: Program, options: SearchOptions = {}): FailureSearch {
  const search = searchBothBuilds(options, (settings) =>
    Session.open(program, settings, (session) => searchForFailure(program, session, settings)),
  );
  const { complete, failure, incompleteReason, unseen, stop, replays, coveredBelow } = search;
  return { complete, failure, incompleteReason, coveredBelow, unseen, stop, replays };
}

function searchForFailure(program: Program, session: Session, options: SearchOptions) {
  // What the program prints plays no part, so a time or a port in its output spoils no proof.
  session.keyOf = ({ exitCode }) => (exitCode ? 'fails' : `${exitCode}`);
  // If the ideal run fails, the search is for one that passes, to compare it with.
  const search = searchSession(session, options, (usual) => (usual === 'fails' ? '0' : 'fails'));
  const order =
    search.orders.find(({ exitCode }) => exitCode) ??
    search.orders.find(({ exitCode }) => exitCode === null);
  if (order === undefined) return { ...search, failure: null };
  const passing = search.orders.find(({ exitCode }) => exitCode === 0);
  const failure: Failure = {
    ...order,
    ...(passing ? diagnose(program, session, order, passing) : alwaysFails(search.complete)),
  };
  const isCheapest = search.complete || (order.cost === 0 && order.exitCode !== null);
  return { ...search, failure, ...(isCheapest && { complete: true, incompleteReason: undefined }) };
}

function alwaysFails(isProven: boolean): Diagnosis {
  const explanation = isProven
    ? 'No order passes, so this is no race: look at what it prints.'
    : 'The search found no order that passes, so this may be no race at all: look at what it prints.';
  return { conflict: [], explanation };
}

function diagnose(
  { filename }: Program,
  session: Session,
  order: PossibleOrder,
  other: PossibleOrder,
): Diagnosis {
  const locate: Locate = (place) => ({ file: filename, ...sourceLineAt(place, session.files) });
  const failing = accountOf(session, order.schedule);
  const [passing] = passingRuns(session, [...neighboursOf(order.schedule), other.schedule]);
  if (passing && failing.run.exitCode === order.exitCode) {
    const accesses = swappedAccesses(failing, passing);
    if (accesses) return adviseOnAccesses(accesses, { failing, passing }, locate);
    const callbacks = swappedCallbacks(failing, passing);
    if (callbacks) return adviseOnCallbacks(callbacks, order.exitCode, locate);
  }
  return adviseOnClock(failing, describeSchedule(order.schedule, failing.trace), locate);
}

function* passingRuns(session: Session, schedules: readonly Schedule[]) {
  for (const schedule of schedules) {
    const account = accountOf(session, schedule);
    if (account.run.exitCode === 0) yield account;
  }
}

/** The schedule with one departure a little smaller or left out, the last first. */
function neighboursOf(schedule: Schedule): Schedule[] {
  const { departures } = schedule;
  return departures.toReversed().map((departure) => {
    const smaller = departure.kind === 'stall' ? [{ ...departure, ms: departure.ms - 1 }] : [];
    return {
      ...schedule,
      departures: departures.flatMap((each) => (each === departure ? smaller : each)),
    };
  });
}
