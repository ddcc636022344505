/** The part of marking that runs inside the box: a child process, or a walled-off worker. */
import type { PossibleOrder } from '../../../loop/core/orders.ts';
import { DEFAULT_SCHEDULE } from '../../../loop/core/schedule.ts';
import { findOrders, simulate } from '../../../loop/index.ts';
import { type Assembled, assembleSealed, NOTE_MARK } from './assemble.ts';
import { freezeRealm } from './freeze-realm.ts';
import {
  type CodeJob,
  type Job,
  type JobResult,
  MAX_REPLAYS,
  type Outcome,
  type Outcomes,
  type ScheduleJob,
} from './job.ts';
import { toScript } from './to-script.ts';

const GLANCE_REPLAYS = 100;

/** A code job freezes the realm's intrinsics, so give each one a realm of its own. */
export function runJob(job: Job): JobResult {
  return job.kind === 'schedule' ? runSchedule(job) : runCode(job);
}

function runSchedule({ program, settings, schedule }: ScheduleJob): JobResult {
  const { lines, stop } = simulate(program, { ...settings, schedule });
  const outcome = { lines, notes: [], schedule, stop };
  return { trials: [{ outcomes: [outcome] }], controls: [], script: '' };
}

function runCode(job: CodeJob): JobResult {
  let script: string;
  try {
    script = toScript(job.answer);
  } catch (error) {
    return { failed: `The code does not parse: ${(error as Error).message}.` };
  }
  const controls = job.controls.map((program) => simulate(program, job.settings).lines);
  freezeRealm();

  const trials: Outcomes[] = [];
  for (const trial of job.trials) {
    const assembled = assembleSealed(script, job, trial, job.secret);
    // Most wrong answers show it early, and have the most orders left to try.
    const glance = search(assembled, job.secret, GLANCE_REPLAYS);
    const settled = !glance.incomplete || hasFailed(glance);
    const found = settled ? glance : search(assembled, job.secret, MAX_REPLAYS);
    trials.push(found);
    if (found.incomplete || hasFailed(found)) break;
  }
  return { trials, controls, script };
}

/** Only one outcome is right, so two mean failure whatever was expected. */
function hasFailed({ outcomes }: Outcomes): boolean {
  return outcomes.length > 1 || outcomes.some((outcome) => outcome.stop);
}

function search({ program, settings }: Assembled, secret: string, maxReplays: number): Outcomes {
  const found = findOrders(program, { ...settings, maxReplays });
  const stopped = { lines: [], schedule: DEFAULT_SCHEDULE, stop: found.stop };
  const distinct = new Map<string, Outcome>();
  for (const order of found.stop ? [stopped] : found.orders) {
    const outcome = outcomeOf(order, secret);
    const key = JSON.stringify([outcome.lines, outcome.stop?.kind]);
    if (!distinct.has(key)) distinct.set(key, outcome);
  }
  const incomplete = found.complete ? undefined : (found.incompleteReason ?? 'It was cut short.');
  return { outcomes: [...distinct.values()], incomplete };
}

/** Keeps the harness's lines. Whatever the answer printed itself counts for nothing. */
function outcomeOf(order: Omit<PossibleOrder, 'exitCode' | 'cost'>, secret: string): Outcome {
  const said = order.lines.flatMap((line) => line.split(secret).slice(1));
  const isNote = (line: string) => line.startsWith(NOTE_MARK);
  return {
    lines: said.filter((line) => !isNote(line)),
    notes: said.filter(isNote).map((line) => line.slice(NOTE_MARK.length)),
    when: order.when,
    schedule: order.schedule,
    stop: order.stop,
  };
}
