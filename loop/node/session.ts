import type { Choices } from '../core/choices.ts';
import type { Stop } from '../core/halt.ts';
import { orderKey, orderOf } from '../core/order.ts';
import type { SearchOptions } from '../core/orders.ts';
import type { FileNames } from '../core/place.ts';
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
import type { Variation } from '../core/variation.ts';
import { ProgramSyntaxError, type TapTable } from '../language/index.ts';
import type { AccessTable } from '../language/transform/access-taps.ts';
import { OTHER_PROGRAM_FOLDER, PLACES } from './base/paths.ts';
import { withVariedStack } from './base/stack-depth.ts';
import { wallClock } from './base/watchdog.ts';
import { Sources, syntaxStop } from './loader/sources.ts';
import { Realm } from './realm/realm.ts';
import { SimulatedNode } from './simulated-node.ts';

/** A callback costs about as much as this many steps, and building a module as this many callbacks. */
const STEPS_PER_CALLBACK = 200;
const CALLBACKS_PER_PART = 30;
const CALLBACKS_PER_MS = 1000;
/** Each run builds its modules afresh, so its first callbacks run code that is still cold. */
const COLD_CALLBACKS = 60;
const CALLBACKS_PER_COLD_ONE = 25;
/** Counted effort ends a search. Wall time is a backstop, loose enough for a busy machine. */
const RUNS_WORTH_OF_TIME = 5;
const FEW_CALLBACKS = 200;

/** What is different about one run of a session. */
export interface Changes extends Settings {
  readonly variation?: Variation;
}

export type Rewiring = (node: SimulatedNode) => void;

/** Any number of runs of one program. They share its compiled code and the realm, and no state. */
export class Session {
  readonly profile: Profile;
  limits: Limits;
  readonly settings: SearchOptions;
  /**
   * Totals over all the runs so far. `effort` is in callbacks, with other work converted as above.
   */
  clockReads = 0;
  randomDraws = 0;
  effort = 0;
  /** The sources of chance that were used. */
  readonly used = new Set<string>();
  /** Whether the loop has turned, or the clock been read. If not, every schedule gives the same run. */
  hadChoices = false;
  /** Called before each run, and with a search's own work so far. It may throw, to end them both. */
  oversee: ((searchWork: number) => void) | undefined;
  /** What tells one run from another, for a search. */
  keyOf = (run: RunResult): string => orderKey(orderOf(run));
  /** Why the searches of this session were ended from outside, if they were. */
  endedBecause: string | undefined;
  /** Whether a program has looked at the clock for long enough to move it. */
  hasWaited = false;
  /** Of any one run: the most steps and callbacks, and the least wall time from start to exit. */
  mostSteps = 0;
  quickestMs = Infinity;
  private mostCallbacks = 0;
  private readonly openedAt = wallClock();
  private readonly sources: Sources;
  private movedSources: Sources | undefined;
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

  /** The decisions in every file that a tapped run has loaded, and the lines of their taps. */
  get taps(): TapTable {
    return this.sources.taps;
  }

  get accessTaps(): AccessTable {
    return this.sources.accessTaps;
  }

  /** What turns a `Place` into a file and a line. */
  get files(): FileNames {
    return this.sources.layout.names;
  }

  /** Unusual values can send a program round a loop for ever, which need not be waited out. */
  get limitsForTrials(): Partial<Limits> {
    const { steps, callbacks } = this.limits;
    return {
      steps: Math.min(steps, 4 * this.mostSteps + 5_000_000),
      callbacks: Math.min(callbacks, 4 * this.mostCallbacks + 20_000),
    };
  }

  get maxCost(): number {
    return this.settings.maxCost ?? Infinity;
  }

  get isOverTime(): boolean {
    if (this.settings.unbounded) return false;
    return wallClock() - this.openedAt > RUNS_WORTH_OF_TIME * this.limits.wallMs;
  }

  /**
   * A program that polls has schedules on which it waits for ever, and following one would use up a
   * whole search. So if the runs so far were short, one that is ten times as long is given up.
   */
  shortenLeash(): void {
    if (this.settings.limits?.callbacks !== undefined || this.mostCallbacks > FEW_CALLBACKS) return;
    this.limits = { ...this.limits, callbacks: 10 * FEW_CALLBACKS };
  }

  /** `changes` replaces some of the session's settings for this run; `rewire` makes a wrong model. */
  run(choices: Choices, tracer?: Tracer, changes?: Changes, rewire?: Rewiring): RunResult {
    this.oversee?.(0);
    const variation = changes?.variation ?? {};
    const sources = this.sourcesFor(variation);
    const profile = changes?.profile ?? this.profile;
    let moduleKind: ModuleKind;
    try {
      moduleKind = sources.compile(sources.layout.mainPath, tracer !== undefined, profile).kind;
    } catch (error) {
      if (error instanceof ProgramSyntaxError) return notRun(syntaxStop(error));
      throw error;
    }
    const settings = changes ? { ...this.settings, ...changes } : this.settings;
    const limits = changes?.limits ? { ...this.limits, ...changes.limits } : this.limits;
    const node = new SimulatedNode({
      sources,
      settings,
      profile,
      limits,
      choices,
      tracer,
      variation,
    });
    const startedAt = wallClock();
    try {
      this.realm.lendTo(node, () => {
        rewire?.(node);
        withVariedStack(variation, () => node.live(moduleKind));
      });
    } finally {
      this.tally(node, changes?.variation !== undefined);
    }
    this.quickestMs = Math.min(this.quickestMs, wallClock() - startedAt);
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

  private sourcesFor({ moved }: Variation): Sources {
    if (moved !== PLACES.folder) return this.sources;
    const { program } = this.sources;
    this.movedSources ??= new Sources(program, this.settings.files, OTHER_PROGRAM_FOLDER);
    return this.movedSources;
  }

  private tally(node: SimulatedNode, isTrial: boolean): void {
    const { clock, chance, watchdog } = node;
    this.effort +=
      (watchdog.steps + clock.reads * 20) / STEPS_PER_CALLBACK +
      watchdog.callbacks +
      Math.min(watchdog.callbacks, COLD_CALLBACKS) * CALLBACKS_PER_COLD_ONE +
      clock.workedMs * CALLBACKS_PER_MS +
      node.partsBuilt * CALLBACKS_PER_PART;
    if (isTrial) return;
    this.clockReads += clock.reads;
    this.randomDraws += chance.draws;
    this.hadChoices ||= node.loop.observer.iteration > 0 || clock.reads > 0;
    this.hasWaited ||= clock.waited;
    this.mostSteps = Math.max(this.mostSteps, watchdog.steps);
    this.mostCallbacks = Math.max(this.mostCallbacks, watchdog.callbacks);
    for (const source of chance.used.keys()) this.used.add(source);
  }
}

export function notRun(stop: Stop): RunResult {
  const nothing = { lines: [], stdout: '', stderr: '', stderrAt: [], notes: [], elapsed: 0 };
  return { ...nothing, exitCode: null, stop, moduleKind: 'commonjs' };
}
