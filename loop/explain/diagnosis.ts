import type { RunOptions } from '../core/run.ts';
import { DEFAULT_SCHEDULE, SCHEDULE_VERSION, type Schedule } from '../core/schedule.ts';
import type { Session } from '../node/session.ts';
import { replay } from '../schedule/replay.ts';
import type { WrongOutput } from './analysis.ts';
import { MISCONCEPTIONS } from './models/misconceptions.ts';
import { PROCESS_MODELS } from './models/process.ts';
import { QUEUE_MODELS } from './models/queues.ts';
import { TIMER_MODELS } from './models/timers.ts';

const MODELS = MISCONCEPTIONS.flatMap(({ id }) =>
  [...QUEUE_MODELS, ...TIMER_MODELS, ...PROCESS_MODELS].filter((model) => model.id === id),
);

/** Many people take a zero timer set by the main script to be due as the loop starts. */
const ZERO_TIMER_IS_DUE: Schedule = {
  version: SCHEDULE_VERSION,
  departures: [{ kind: 'stall', before: 'timers-phase', occurrence: 1, ms: 1 }],
};

/** A wrong model may never end where Node does, and no learner writes out a long answer. */
const LIMITS: RunOptions['limits'] = {
  steps: 5_000_000,
  jobsPerDrain: 20_000,
  callbacks: 20_000,
  outputLines: 300,
  traceEvents: 20_000,
};

/** Runs the program under every wrong model, and keeps each output that is the model's own doing. */
export function wrongOutputs(session: Session): WrongOutput[] {
  const common = { limits: LIMITS, trace: true };
  const schedules = [DEFAULT_SCHEDULE, ZERO_TIMER_IS_DUE];
  const truths = schedules.map((schedule) => replay(session, { ...common, schedule }));
  if (truths.some(({ stop }) => stop && stop.kind !== 'still-listening')) return [];

  const seen = new Set(truths.map(({ stdout }) => stdout));
  const outputs: WrongOutput[] = [];
  for (const { id, settings, rewire } of MODELS) {
    for (const schedule of schedules) {
      const options = { ...common, schedule, ...settings?.(session.profile) };
      const { stdout, lines, stop } = replay(session, options, rewire);
      if (seen.has(stdout) || (stop && stop.kind !== 'still-listening')) continue;
      seen.add(stdout);
      outputs.push({ id, lines });
    }
  }
  return outputs;
}
