/**
 * Turns the script of one order into cues for the preload. Real code takes time and real threads
 * take their own, so no one plan always works: each attempt tries other margins.
 */
import type { Action, Cue, Plan } from './preload/protocol.ts';
import type { Script, ScriptedCall } from './script.ts';

interface Tactic {
  /** How long a released job is given to finish while timers wait. */
  readonly settleMs: number;
  /** `early`: as soon as the poll allows. `late`: after the callback before it has begun. */
  readonly release: 'early' | 'latest' | 'late';
  /** How many times its nominal time a hash is given; with 0 the loop just waits for it. */
  readonly workFactor: number;
  /** The chance that a timer's start waits for a fresh millisecond, though the schedule does not. */
  readonly realign: number;
}

const TACTICS: readonly Tactic[] = [
  { settleMs: 0.3, release: 'early', workFactor: 2, realign: 0 },
  { settleMs: 0.1, release: 'late', workFactor: 0, realign: 0 },
  { settleMs: 2, release: 'latest', workFactor: 5, realign: 0.3 },
  { settleMs: 0.1, release: 'early', workFactor: 0, realign: 0 },
  { settleMs: 6, release: 'late', workFactor: 3, realign: 0.5 },
];

/** With no timer waiting, time is free, and a job can be given plenty. */
const LEISURELY_SETTLE_MS = 5;

export function aimedPlan({ calls, trips }: Script, attempt: number): Plan {
  const tactic = TACTICS[attempt % TACTICS.length] as Tactic;
  const cues: Cue[] = [];
  const hold: number[] = [];
  const cue = ({ call, nth }: ScriptedCall, when: Cue['when'], action: Action): void => {
    cues.push({ call, nth, when, action });
  };

  let previous = 0;
  for (const trip of trips) {
    const { earliest, latest, last } = trip;
    const wanted = { early: Math.min(earliest, latest), latest, late: last }[tactic.release];
    const waitsForItself = trip.workMs > 0 && tactic.workFactor === 0 && tactic.release === 'early';
    previous = Math.max(previous, wanted);
    const [submission, release] = [calls[trip.submitted], calls[previous]];
    if (submission === undefined || release === undefined || waitsForItself) continue;
    const hurried = release.timersWaiting || release.call === 'timer';
    const settleMs =
      tactic.settleMs + (hurried ? 0 : LEISURELY_SETTLE_MS) + trip.workMs * tactic.workFactor;
    if (release !== submission || holdsAnother(cues, submission)) hold.push(submission.nth);
    cue(release, 'after', { release: submission.nth, settleMs });
  }

  for (const call of calls) {
    const aligns = call.call === 'timer' && (!call.timersWaiting || Math.random() < tactic.realign);
    if (call.stallBefore > 0 || aligns) cue(call, 'before', { stall: call.stallBefore || 1 });
    if (call.stallAfter > 0) cue(call, 'after', { stall: call.stallAfter });
  }
  return { cues, hold };
}

/** Whether another job is released at this call, and so must reach the pool first. */
function holdsAnother(cues: readonly Cue[], { call, nth }: ScriptedCall): boolean {
  return cues.some((cue) => cue.call === call && cue.nth === nth);
}
