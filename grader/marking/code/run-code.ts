/** Runs an answer through its trials, inside the box. */
import { profileFor } from '../../../loop/core/profile/profile.ts';
import type { Program } from '../../../loop/core/program.ts';
import type { RunOptions, Settings } from '../../../loop/core/run.ts';
import { DEFAULT_SCHEDULE } from '../../../loop/core/schedule.ts';
import { findDifference } from '../../../loop/explore/find-difference.ts';
import { simulate } from '../../../loop/index.ts';
import { Session } from '../../../loop/node/session.ts';
import { describeSteps } from '../../../loop/schedule/describe.ts';
import { replay } from '../../../loop/schedule/replay.ts';
import { additionsIn } from './additions.ts';
import { assembleSealed, canPause, type Loading } from './assemble.ts';
import { freezeRealm } from './freeze-realm.ts';
import {
  ANSWER_LIMITS,
  type CodeJob,
  type CodeResult,
  LOADING_STEPS,
  type Outcome,
  type Outcomes,
  type ResultOf,
  type Trial,
  TURNS_PER_MS,
} from './job.ts';
import { type Bench, drawRandom, type Load, Rig } from './rig.ts';
import { type Script, toScript } from './to-script.ts';

/** Code that draws random numbers is searched under the first few, and run once under the rest. */
const SEEDS = 24;
const SEARCHED_SEEDS = 3;

/** The engine refused what the parser knows. */
class TooNew extends Error {}

export function runCode(job: CodeJob): ResultOf<CodeJob> {
  let script: Script;
  try {
    script = toScript(job.answer);
  } catch (error) {
    return { failed: `The code does not parse: ${(error as Error).message}.` };
  }
  const controls = job.controls.map((program) => simulate(program, job.settings).lines);
  try {
    return { ...new Examination(job, script).run(), controls, script };
  } catch (error) {
    if (!(error instanceof TooNew)) throw error;
    return { lost: `this JavaScript engine cannot compile it (${error.message})` };
  }
}

class Examination {
  private loading: Loading = 'at-once';
  private program: Program;
  private settings: Settings;
  private readonly bench: Bench;
  private readonly job: CodeJob;

  constructor(job: CodeJob, script: Script) {
    const { harness, settings } = job;
    this.job = job;
    this.program = assembleSealed(script, harness, this.loading);
    this.settings = { ...settings, limits: ANSWER_LIMITS, turnsPerMs: TURNS_PER_MS };
    const additions = additionsIn(`async () => {${script.code}\n}`, harness);
    this.bench = { harnessLine: this.program.harnessLine ?? 0, additions };
    freezeRealm(settings.profile ?? profileFor(), additions, drawRandom);

    let load = this.tryLoading();
    if (script.awaits || load.leftWork) {
      this.loading = canPause(harness) && !load.wasBusy ? 'pausing' : 'ahead';
      this.program = assembleSealed(script, harness, this.loading);
      load = this.tryLoading();
    }
    const limits = { ...ANSWER_LIMITS, steps: ANSWER_LIMITS.steps + load.steps };
    this.settings = { ...this.settings, limits };
  }

  run(): Pick<CodeResult, 'trials' | 'loading'> {
    const trials: Outcomes[] = [];
    for (const trial of this.job.trials) {
      const found = this.examine(trial);
      trials.push(found);
      if (hasFailed(found)) break;
    }
    return { trials, loading: this.loading };
  }

  private tryLoading(): Load {
    const [trial = {}] = this.job.trials;
    const rig = new Rig(this.bench, trial, true);
    const limits = { ...ANSWER_LIMITS, steps: LOADING_STEPS };
    const { stop } = this.inSession(trial, (session) => this.replay(session, rig, { limits }));
    if (stop?.kind === 'syntax-error') throw new TooNew(stop.message);
    return rig.load;
  }

  private examine(trial: Trial): Outcomes {
    const outcomes: Outcome[] = [];
    let [incomplete, polls]: [string | undefined, boolean] = [undefined, false];
    let usual: string | undefined;
    for (let seed = 0, isRandom = true; seed < SEEDS && isRandom; seed++) {
      this.inSession(trial, (session) => {
        const observe = (): Rig => new Rig(this.bench, trial);
        const rig = observe();
        this.replay(session, rig, { seed });
        const seen = JSON.stringify(rig.seen);
        if (seen !== usual) outcomes.push(this.explained(session, trial, { seed }));
        usual ??= seen;

        const searches = trial.search !== false && seed < SEARCHED_SEEDS && !incomplete;
        if (searches && seen === usual && !rig.ending && session.hadChoices) {
          const found = findDifference(session, observe, this.job.effort, seed);
          if (found.run) outcomes.push(this.explained(session, trial, { ...found.run, seed }));
          incomplete = found.shortfall;
          polls ||= found.polls;
        }
        isRandom = (seed > 0 || session.randomDraws > 0) && outcomes.length === 1 && !rig.ending;
      });
    }
    return { outcomes, incomplete, polls };
  }

  /** Traced, for the learner's lines and the schedule's words. */
  private explained(session: Session, trial: Trial, options: RunOptions): Outcome {
    const { schedule = DEFAULT_SCHEDULE, seed, limits } = options;
    const rig = new Rig(this.bench, trial);
    const { trace = [] } = this.replay(session, rig, { ...options, trace: true });
    const { reports, notes, ending, lastLine, missingExport, patch } = rig;
    return {
      ...{ reports, notes, ending, lastLine, missingExport, patch, schedule },
      steps: describeSteps(schedule, trace, this.bench.harnessLine),
      settings: { ...session.settings, seed, limits: { ...session.settings.limits, ...limits } },
    };
  }

  private replay(session: Session, rig: Rig, options: RunOptions) {
    return replay(session, options, (node) => rig.attach(node, () => {}));
  }

  private inSession<Result>({ files }: Trial, use: (session: Session) => Result): Result {
    return Session.open(this.program, { ...this.settings, files }, use);
  }
}

/** Only one outcome is right, so two mean failure whatever was expected. */
function hasFailed({ outcomes }: Outcomes): boolean {
  if (outcomes.some(({ ending }) => ending?.stop?.kind === 'unmodelled')) return false;
  return outcomes.length > 1 || outcomes.some(({ ending }) => ending);
}
