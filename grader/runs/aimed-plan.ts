/**
 * Turns the script of one order into cues for the preload. Real code takes time and real threads
 * take their own, so no one plan always works: each attempt tries other margins.
 */
import type { Action, Cue, CuePlan } from './preload/protocol.ts';
import type { Script, ScriptedCall } from './script.ts';

interface Tactic {
  /** How long a released job is given to finish while timers wait. */
  readonly settleMs: number;
  /** Skips that wait where poll would sleep until the job is done, to be quicker. */
  readonly hurries: boolean;
  /** The field of a `ScriptedTrip` that says where to release it. */
  readonly release: 'earliest' | 'latest' | 'last';
  /** How many times its nominal time a hash is given; with 0 the loop just waits for it. */
  readonly workFactor: number;
}

const TACTICS: readonly Tactic[] = [
  { settleMs: 0.2, hurries: true, release: 'earliest', workFactor: 2 },
  { settleMs: 0.1, hurries: true, release: 'last', workFactor: 0 },
  { settleMs: 2, hurries: false, release: 'latest', workFactor: 5 },
  { settleMs: 0.05, hurries: true, release: 'earliest', workFactor: 0 },
  { settleMs: 0.5, hurries: false, release: 'last', workFactor: 3 },
];

/** With no timer waiting, time is free, and a job can be given plenty. */
const LEISURELY_SETTLE_MS = 5;

export function aimedPlan(script: Script, attempt: number): CuePlan {
  const { cues, hold } = releases(script, TACTICS[attempt % TACTICS.length] as Tactic);
  const stalls = script.calls.flatMap((call) => stallsAround(call, attempt));
  // Such a trip may still have to reach its file, so every third attempt lets it go.
  if (attempt % 3 < 2) hold.push(...script.undelivered.map(({ nth }) => nth));
  return { cues: [...cues, ...stalls], hold, hashes: script.hashes };
}

function releases({ calls, trips }: Script, tactic: Tactic): { cues: Cue[]; hold: number[] } {
  let place = 0;
  const placed = trips.flatMap((trip) => {
    const wanted =
      tactic.release === 'earliest' ? Math.min(trip.earliest, trip.latest) : trip[tactic.release];
    place = Math.max(place, wanted);
    const [submission, release] = [calls[trip.submitted], calls[place]];
    const takesItsOwnTime =
      trip.workMs > 0 && tactic.workFactor === 0 && tactic.release === 'earliest';
    return submission && release && !takesItsOwnTime ? [{ trip, submission, release }] : [];
  });
  const cues = placed.map(({ trip, submission, release }, index) => {
    const leisurely = !release.timersWaiting && release.call !== 'timer';
    const alone =
      placed[index + 1]?.trip.latest !== trip.latest &&
      placed[index - 1]?.trip.latest !== trip.latest;
    const margin = tactic.hurries && trip.awaited && alone ? 0 : tactic.settleMs;
    const settleMs = (leisurely ? LEISURELY_SETTLE_MS : margin) + trip.workMs * tactic.workFactor;
    return cue(release, 'after', { release: submission.nth, settleMs });
  });
  // A job that is released at its own call is held too, if another must reach the pool there first.
  const held = placed.filter(
    ({ submission, release }, index) =>
      release !== submission || placed[index - 1]?.release === release,
  );
  return { cues, hold: held.map(({ submission }) => submission.nth) };
}

/**
 * A schedule's stalls are the least that work in an ideal run. A real one drifts, so later attempts
 * stretch them, and start other timers on a fresh millisecond too.
 */
function stallsAround(call: ScriptedCall, attempt: number): Cue[] {
  const sometimes = (): boolean => attempt >= 2 && Math.random() < 0.3;
  const stretched = (ms: number): number =>
    sometimes() ? Math.ceil(ms * (1 + Math.random() / 2)) : ms;
  const aligns = call.call === 'timer' && (!call.timersWaiting || sometimes());
  const polls = attempt % 2 === 1 ? call.pollsBeforeStall : 0;
  return [
    ...(call.stallBefore > 0 || aligns
      ? [cue(call, 'before', { stall: stretched(call.stallBefore) || 1 })]
      : []),
    ...(call.stallAfter > 0
      ? [cue(call, 'after', { stall: stretched(call.stallAfter), polls })]
      : []),
  ];
}

function cue({ call, nth }: ScriptedCall, when: Cue['when'], action: Action): Cue {
  return { call, nth, when, action };
}
