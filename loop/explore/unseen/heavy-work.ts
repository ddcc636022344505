/**
 * Work on the main thread takes as long as the machine needs. The loop gives it a nominal time, or
 * none, so this searches again as a fast and as a slow machine would run the program.
 */
import { DEFAULT_SCHEDULE } from '../../core/schedule.ts';
import { type Unseen, unseenAt, type Variation } from '../../core/variation.ts';
import { WORK } from '../../node/base/clock.ts';
import { wallClock } from '../../node/base/watchdog.ts';
import type { Session } from '../../node/session.ts';
import { replay } from '../../schedule/replay.ts';
import { TracedReplay } from './lines.ts';
import type { Searched } from './searched.ts';

const FAST: Variation = { pace: { steps: 1, work: 1 / 3 } };
const SLOW: Variation = { pace: { steps: 20, work: 3 } };
/** A native call that takes less than this is within the noise of any run. */
const HEAVY_MS = 10;
/** A call is heavy only if it is so in each of these, so that a busy machine changes nothing. */
const TIMINGS = 4;

export function unseenWork(session: Session, searched: Searched): Unseen[] {
  if (!searched.isWhole) return [];
  const races = searched.orderCount > 1;
  if (
    session.used.has(WORK) &&
    (searched.findsLikelier(FAST) || (races && searched.findsLikelier(SLOW)))
  ) {
    return [new TracedReplay(session, DEFAULT_SCHEDULE).locate(WORK)];
  }
  // Slow work is just a stall, and every stall has been tried. It can only make a known order
  // likelier.
  const calls = races && session.quickestMs >= HEAVY_MS ? heavyCalls(session) : new Map();
  const [tap] = calls.keys();
  if (tap === undefined || !searched.findsLikelier(takingTime(calls))) return [];
  return [unseenAt(WORK, session.taps.lines[tap] ?? 0, session.files)];
}

interface Timed {
  readonly ms: number;
  readonly passings: number;
}

/**
 * The engine's own work, such as a sort or a regular expression that backtracks, has no steps to
 * count. It takes as long here as in Node, though, so it is timed between one tap and the next.
 */
function heavyCalls(session: Session): Map<number, Timed> {
  let heavy = timeTaps(session);
  for (let round = 1; round < TIMINGS && heavy.size > 0; round++) {
    const again = timeTaps(session);
    const both = [...heavy].flatMap(([tap, first]): [number, Timed][] => {
      const second = again.get(tap);
      return second ? [[tap, second.ms < first.ms ? second : first]] : [];
    });
    heavy = new Map(both);
  }
  return heavy;
}

function timeTaps(session: Session): Map<number, Timed> {
  const times: number[] = [];
  const passings: number[] = [];
  let [lastAt, lastWork] = [wallClock(), Number.NaN];
  const onTap: Variation['onTap'] = (tap, _value, { ownWork }) => {
    passings[tap] = (passings[tap] ?? 0) + 1;
    const now = wallClock();
    if (ownWork === lastWork) times[tap] = (times[tap] ?? 0) + now - lastAt;
    [lastAt, lastWork] = [now, ownWork];
  };
  replay(session, { variation: { onTap } });
  const heavy = new Map<number, Timed>();
  for (const [tap, ms = 0] of times.entries()) {
    if (ms >= HEAVY_MS) heavy.set(tap, { ms, passings: passings[tap] ?? 1 });
  }
  return heavy;
}

/** Each heavy call takes three times what it took here, spread over its passings. */
function takingTime(calls: ReadonlyMap<number, Timed>): Variation {
  const owed = new WeakMap<object, number>();
  return {
    onTap(tap, _value, run) {
      const call = calls.get(tap);
      if (call === undefined) return;
      const ms = (owed.get(run) ?? 0) + (3 * call.ms) / call.passings;
      owed.set(run, ms % 1);
      if (ms >= 1) run.spend(Math.floor(ms));
    },
  };
}
