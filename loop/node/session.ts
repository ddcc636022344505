import type { Choices } from '../core/choices.ts';
import type { Stop } from '../core/halt.ts';
import { type Profile, profileFor } from '../core/profile/profile.ts';
import type { ModuleKind, Program } from '../core/program.ts';
import {
  DEFAULT_LIMITS,
  type Limits,
  linesOf,
  type RunResult,
  type Settings,
} from '../core/run.ts';
import type { Tracer } from '../core/tracer.ts';
import { ProgramSyntaxError } from '../language/index.ts';
import { Sources } from './loader/sources.ts';
import { Realm } from './realm/realm.ts';
import { SimulatedNode } from './simulated-node.ts';
import { wallClock } from './watchdog.ts';

/** A callback costs about as much as this many steps, and building a module as this many callbacks. */
const STEPS_PER_CALLBACK = 200;
const CALLBACKS_PER_PART = 30;
/** Each run builds its modules afresh, so its first callbacks run code that is still cold. */
const COLD_CALLBACKS = 60;
const CALLBACKS_PER_COLD_ONE = 25;
/** Counted effort ends a search. Wall time is a backstop, loose enough for a busy machine. */
const RUNS_WORTH_OF_TIME = 5;

export type Rewiring = (node: SimulatedNode) => void;

/** Any number of runs of one program. They share its compiled code and the realm, and no state. */
export class Session {
  readonly profile: Profile;
  readonly limits: Limits;
  readonly settings: Settings;
  /** Totals over all the runs so far. Effort counts callbacks, and steps at their worth in those. */
  clockReads = 0;
  randomDraws = 0;
  effort = 0;
  sleptPastImmediate = false;
  /** Whether the loop has turned, or the clock been read. If not, every schedule gives the same run. */
  hadChoices = false;
  /** Called before each run, and with a search's own work so far. It may throw, to end them both. */
  oversee: ((searchWork: number) => void) | undefined;
  private readonly openedAt = wallClock();
  private readonly sources: Sources;
  private readonly realm = new Realm();

  private constructor(program: Program, settings: Settings) {
    this.sources = new Sources(program, settings.files);
    this.settings = settings;
    this.profile = settings.profile ?? profileFor();
    this.limits = { ...DEFAULT_LIMITS, ...settings.limits };
  }

  static open<Result>(
    program: Program,
    settings: Settings,
    use: (session: Session) => Result,
  ): Result {
    const session = new Session(program, settings);
    try {
      return use(session);
    } finally {
      session.realm.restore();
    }
  }

  get usedMathRandom(): boolean {
    return this.realm.usedRandom;
  }

  get isOverTime(): boolean {
    return wallClock() - this.openedAt > RUNS_WORTH_OF_TIME * this.limits.wallMs;
  }

  /** `changes` replaces some of the session's settings for this run; `rewire` makes a wrong model. */
  run(choices: Choices, tracer?: Tracer, changes?: Settings, rewire?: Rewiring): RunResult {
    this.oversee?.(0);
    const { sources } = this;
    const profile = changes?.profile ?? this.profile;
    let moduleKind: ModuleKind;
    try {
      moduleKind = sources.compile(sources.mainPath, tracer !== undefined, profile).kind;
    } catch (error) {
      if (error instanceof ProgramSyntaxError) return notRun(syntaxStop(error));
      throw error;
    }
    const settings = changes ? { ...this.settings, ...changes } : this.settings;
    const limits = changes?.limits ? { ...this.limits, ...changes.limits } : this.limits;
    const node = new SimulatedNode({ sources, settings, profile, limits, choices, tracer });
    try {
      this.realm.lendTo(node, () => {
        rewire?.(node);
        node.live(moduleKind);
      });
    } finally {
      this.clockReads += node.clock.reads;
      this.sleptPastImmediate ||= node.sleptPastImmediate;
      this.hadChoices ||= node.loop.iteration > 0 || node.clock.reads > 0;
      this.randomDraws += node.randomDraws;
      this.effort +=
        (node.watchdog.steps + node.clock.reads * 20) / STEPS_PER_CALLBACK +
        node.watchdog.callbacks +
        Math.min(node.watchdog.callbacks, COLD_CALLBACKS) * CALLBACKS_PER_COLD_ONE +
        node.partsBuilt * CALLBACKS_PER_PART;
    }
    const { stdout, stderr, stderrAt } = node.output;
    return {
      stdout,
      stderr,
      stderrAt,
      lines: linesOf(stdout),
      exitCode: node.exit.status,
      stop: node.halted?.stop,
      notes: [...node.notes],
      moduleKind,
      elapsed: choices.elapsed,
    };
  }
}

function syntaxStop({ message, line }: ProgramSyntaxError): Stop {
  return { kind: 'syntax-error', message: `SyntaxError on line ${line}: ${message}`, line };
}

export function notRun(stop: Stop): RunResult {
  const nothing = { lines: [], stdout: '', stderr: '', stderrAt: [], notes: [], elapsed: 0 };
  return { ...nothing, exitCode: null, stop, moduleKind: 'commonjs' };
}
