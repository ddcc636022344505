import { unmodelledStop } from '../core/halt.ts';
import type { Program } from '../core/program.ts';
import type { RunOptions, RunResult } from '../core/run.ts';
import { DEFAULT_SCHEDULE, SCHEDULE_VERSION } from '../core/schedule.ts';
import { Tracer } from '../core/tracer.ts';
import { Intrinsics } from '../node/base/intrinsics.ts';
import { type Changes, notRun, type Rewiring, Session } from '../node/session.ts';
import { Openings } from './openings.ts';
import { ScheduledChoices } from './scheduled-choices.ts';

/** Runs a program once on our loop, in the realm that this code was loaded in. */
export function simulate(program: Program, options: RunOptions = {}): RunResult {
  const { version } = options.schedule ?? DEFAULT_SCHEDULE;
  if (version !== SCHEDULE_VERSION) {
    throw new RangeError(
      `This loop reads schedules of version ${SCHEDULE_VERSION}, not ${version}.`,
    );
  }
  const { schedule, trace } = options;
  return Session.open(program, options, (session) =>
    firstRun(session, new Intrinsics(), { schedule, trace }),
  );
}

/** Like `replay`, for a program that may yet turn out to replace a method that the loop calls. */
export function firstRun(
  session: Session,
  intrinsics: Intrinsics,
  options?: RunOptions,
): RunResult {
  let run: RunResult | undefined;
  let failure: unknown;
  try {
    run = replay(session, options);
  } catch (error) {
    failure = error;
  }
  const replaced = intrinsics.restoreMethods();
  if (replaced !== undefined) return notRun(unmodelledStop(`replacing ${replaced}`));
  if (run === undefined) throw failure;
  return run;
}

/** One run of a session's program, following a schedule. */
export function replay(
  session: Session,
  options: RunOptions & Changes = {},
  rewire?: Rewiring,
): RunResult {
  const { schedule = DEFAULT_SCHEDULE, trace, ...changes } = options;
  const choices = new ScheduledChoices(schedule, session.settings.turnsPerMs);
  if (trace) {
    const maxEvents = changes.limits?.traceEvents ?? session.limits.traceEvents;
    choices.tracer = new Tracer(maxEvents, () => choices.elapsed);
    choices.openings = new Openings(choices.tracer);
  }
  const { tracer, openings, departures } = choices;
  const result = session.run(choices, tracer, changes, rewire);
  const unreached = departures.unreached.map(
    (place) => `The schedule names a place that this run never came to: ${place}.`,
  );
  return {
    ...result,
    notes: [...result.notes, ...unreached],
    ...(tracer && {
      trace: tracer.events,
      traceTruncated: tracer.truncated,
      openings: openings?.found,
    }),
  };
}
