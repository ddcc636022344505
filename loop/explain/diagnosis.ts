import type { Program } from '../core/program.ts';
import type { RunOptions, RunResult } from '../core/run.ts';
import { DEFAULT_SCHEDULE, SCHEDULE_VERSION, type Schedule } from '../core/schedule.ts';
import { Session } from '../node/session.ts';
import { replay } from '../schedule/replay.ts';
import type { WrongOutput } from './analysis.ts';
import { MISCONCEPTIONS, type MisconceptionId } from './models/misconceptions.ts';
import type { WrongModel } from './models/model.ts';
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

const hasFailed = ({ stop }: RunResult): boolean => !!stop && stop.kind !== 'still-listening';

/** One run for each of the two schedules. With no model, the runs are Node's own. */
function runsUnder(session: Session, model?: WrongModel): RunResult[] {
  return [DEFAULT_SCHEDULE, ZERO_TIMER_IS_DUE].map((schedule) => {
    const options = {
      limits: LIMITS,
      trace: true,
      schedule,
      ...model?.settings?.(session.profile),
    };
    return replay(session, options, model?.rewire);
  });
}

/** Runs the program under every wrong model, and keeps each output that is the model's own doing. */
export function wrongOutputs(session: Session): WrongOutput[] {
  const truths = runsUnder(session);
  if (truths.some(hasFailed)) return [];

  const seen = new Set(truths.map(({ stdout }) => stdout));
  const outputs: WrongOutput[] = [];
  for (const model of MODELS) {
    for (const run of runsUnder(session, model)) {
      if (seen.has(run.stdout) || hasFailed(run)) continue;
      seen.add(run.stdout);
      outputs.push({ id: model.id, lines: run.lines });
    }
  }
  return outputs;
}

export interface ModelOutputs {
  readonly id: MisconceptionId;
  /** Empty if the program does not end under this model. */
  readonly orders: readonly (readonly string[])[];
}

/** What each wrong model prints, right or not. A misconception may have several models. */
export function outputsByModel(program: Program): ModelOutputs[] {
  return Session.open(program, {}, (session) =>
    MODELS.map((model) => {
      const runs = runsUnder(session, model).filter((run) => !hasFailed(run));
      return { id: model.id, orders: runs.map(({ lines }) => lines) };
    }),
  );
}
