/** Runs an answer through its trials, inside the box. */
import { profileFor } from '../../../loop/core/profile/profile.ts';
import type { Program } from '../../../loop/core/program.ts';
import type { RunOptions, Settings } from '../../../loop/core/run.ts';
import { DEFAULT_SCHEDULE } from '../../../loop/core/schedule.ts';
import { type Effort, findDifference } from '../../../loop/explore/find-difference.ts';
import { simulate } from '../../../loop/index.ts';
import { ProgramSyntaxError } from '../../../loop/language/index.ts';
import { parseSource } from '../../../loop/language/syntax/parse.ts';
import { Session } from '../../../loop/node/session.ts';
import { describeSteps } from '../../../loop/schedule/describe.ts';
import { replay } from '../../../loop/schedule/replay.ts';
import { additionsIn } from './additions.ts';
import { assembleSealed, canPause, type LoadTiming } from './assemble.ts';
import { freezeRealm } from './freeze-realm.ts';
import {
  ANSWER_LIMITS,
  type BoxCase,
  type CaseRun,
  type CaseRuns,
  type CodeJob,
  type CodeResult,
  checksumOf,
  GLANCE,
  LOADING_STEPS,
  type ResultOf,
  SLOW_TURNS,
} from './job.ts';
import { type Bench, drawRandom, type Load, Rig } from './rig.ts';
import { type AnswerScript, toScript } from './to-script.ts';

/** Random code is run with every seed. The first seed gets a full search, and two more a short one. */
const SEEDS = 24;
const SEARCHED_SEEDS = 3;

interface Findings extends CaseRuns {
  /** Whether a run has gone wrong, so that there is no need for more. */
  readonly isSettled?: boolean;
  readonly isRandom?: boolean;
}

/** The code parses, but its syntax is newer than this JavaScript engine. */
class TooNew extends Error {}

export function runCode(job: CodeJob): ResultOf<CodeJob> {
  let script: AnswerScript;
  try {
    script = toScript(job.answer);
  } catch (error) {
    return { failed: `The code does not parse: ${(error as Error).message}.` };
  }
  const controls = job.controls.map((program) => simulate(program, job.settings).lines);
  try {
    const unseen = job.controls.map(({ source }, index) => ({
      program: source,
      checksum: checksumOf(controls[index] ?? []),
    }));
    const examination = new Examination({ ...job, trials: [...job.trials, ...unseen] }, script);
    return { ...examination.run(), controls, script };
  } catch (error) {
    if (error instanceof ProgramSyntaxError) {
      return { failed: `The code does not parse: ${error.message} (line ${error.line}).` };
    }
    if (!(error instanceof TooNew)) throw error;
    return { lost: `this JavaScript engine cannot compile it (${error.message})` };
  }
}

class Examination {
  private loading: LoadTiming = 'at-once';
  private program: Program;
  private settings: Settings;
  private effort: Effort;
  private readonly bench: Bench;
  private readonly job: CodeJob;

  constructor(job: CodeJob, script: AnswerScript) {
    const { harness, settings } = job;
    this.job = job;
    this.effort = job.effort;
    this.program = assembleSealed(script, job, this.loading);
    this.settings = { ...settings, limits: ANSWER_LIMITS, turnsPerMs: SLOW_TURNS };
    const additions = additionsIn(`async () => {${script.code}\n}`, harness);
    this.bench = { harnessLine: this.program.harnessLine ?? 0, additions };
    freezeRealm(settings.profile ?? profileFor(), additions, drawRandom);

    let load = this.tryLoading();
    if (script.awaits || load.leftWork) {
      this.loading = canPause(harness) && !load.wasBusy ? 'pausing' : 'ahead';
      this.program = assembleSealed(script, job, this.loading);
      load = this.tryLoading();
    }
    const limits = { ...ANSWER_LIMITS, steps: ANSWER_LIMITS.steps + load.steps };
    this.settings = { ...this.settings, limits };
  }

  run(): Pick<CodeResult, 'trials' | 'loading'> {
    const trials: CaseRuns[] = [];
    for (const trial of this.job.trials) {
      const found = this.examine(trial);
      trials.push(found);
      if (found.outcomes.some((outcome) => hasFailed(trial, outcome))) break;
    }
    return { trials, loading: this.loading };
  }

  private tryLoading(): Load {
    const [trial = {}] = this.job.trials;
    const rig = new Rig(this.bench, trial, true);
    const limits = { ...ANSWER_LIMITS, steps: LOADING_STEPS };
    const { stop } = this.inSession(trial, (session) => this.replay(session, rig, { limits }));
    if (stop?.kind !== 'syntax-error') return rig.load;
    // This throws if the code is to blame, as when it declares `exports` again.
    parseSource(this.program.source, 'commonjs');
    throw new TooNew(stop.message);
  }

  private examine(trial: BoxCase): CaseRuns {
    let all = this.inSession(trial, (session) => this.examineUnder(0, trial, session));
    for (let seed = 1; seed < SEEDS && all.isRandom && !all.isSettled; seed++) {
      const next = this.inSession(trial, (session) => this.examineUnder(seed, trial, session));
      all = {
        ...all,
        isSettled: next.isSettled,
        outcomes: next.isSettled ? next.outcomes : all.outcomes,
        polls: all.polls || next.polls,
      };
    }
    const { outcomes, incomplete, polls } = all;
    return { outcomes, incomplete, polls };
  }

  private examineUnder(seed: number, trial: BoxCase, session: Session): Findings {
    const usual = this.outcome(session, trial, { seed });
    const explained = (run: RunOptions) =>
      this.outcome(session, trial, { ...run, seed, trace: true });
    if (usual.ending || hasFailed(trial, usual))
      return { outcomes: [explained({})], isSettled: true };

    const searches = trial.search !== false && seed < SEARCHED_SEEDS && session.hadChoices;
    const observe = (): Rig => new Rig(this.bench, trial);
    const effort = seed === 0 ? this.effort : { ...GLANCE, longestWait: 0 };
    const found = searches ? findDifference(session, observe, effort, seed) : undefined;
    // The longest wait is slow, and one is enough to show whether the code ever gives up.
    if (found?.outwaited) this.effort = { ...this.effort, longestWait: 0 };
    if (found?.run) return { outcomes: [usual, explained(found.run)], isSettled: true };
    const isRandom = session.randomDraws > 0;
    return { outcomes: [usual], incomplete: found?.shortfall, polls: found?.polls, isRandom };
  }

  /** Only a traced run has all the learner's lines, and words for its schedule. */
  private outcome(session: Session, trial: BoxCase, options: RunOptions): CaseRun {
    const { schedule = DEFAULT_SCHEDULE, seed, limits } = options;
    const rig = new Rig(this.bench, trial);
    const { trace = [] } = this.replay(session, rig, options);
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

  private inSession<Result>({ files }: BoxCase, use: (session: Session) => Result): Result {
    return Session.open(this.program, { ...this.settings, files }, use);
  }
}

function hasFailed({ checksum }: BoxCase, { reports, ending }: CaseRun): boolean {
  if (ending) return ending.stop?.kind !== 'unmodelled';
  return checksumOf(reports.map(({ text }) => text)) !== checksum;
}
