import { simulate } from '../../library/index.ts';
import type { PossibleOrder } from '../../loop/core/orders.ts';
import type { Schedule } from '../../loop/core/schedule.ts';
import { ownCode } from '../course/program-file.ts';
import type { RecordedOrder } from '../marking/evidence.ts';
import { isAmong } from '../marking/whole-order.ts';
import { aimedPlan } from './aimed-plan.ts';
import { blindPlan } from './blind-plan.ts';
import { settingsFor } from './model.ts';
import type { CallKind, CuePlan } from './preload/protocol.ts';
import type { ProgramRunner, RealRun } from './program-runner.ts';
import { inOrderOfEffects, type Script, scriptOf } from './script.ts';
import { CORES } from './spawn.ts';

/** Users of the pool that the preload cannot count. With one about, no job may be held. */
const UNCOUNTED_JOBS = /worker_threads|opendir|\bglob\b|node:sqlite|readableWebStream/;

interface Target {
  readonly order: PossibleOrder;
  readonly runs: AimedRuns;
}

/** Undefined if the run went astray. */
async function runWith(runner: ProgramRunner, plan: CuePlan): Promise<RealRun | undefined> {
  const first = await runner.first();
  const planned = plan.cues.reduce(
    (sum, { action }) => sum + ('stall' in action ? action.stall : action.settleMs),
    0,
  );
  const run = await runner.attempt({
    mode: 'provoke',
    plan: UNCOUNTED_JOBS.test(ownCode(runner.subject.program)) ? { ...plan, hold: [] } : plan,
    giveUpMs: Math.ceil(2 * first.wallMs + planned + 200),
  });
  // Without a report the process was killed, which may be the preload's doing.
  return run?.report && run;
}

function scriptFor({ subject: { program, node } }: ProgramRunner, schedule: Schedule): Script {
  const options = { ...settingsFor(program, node.runtime), schedule, trace: true };
  return scriptOf(simulate(program, options).trace ?? []);
}

/** Real runs that are steered along one schedule, each with other margins. */
export class AimedRuns {
  attempts = 0;
  private script: Script | undefined;
  private readonly runner: ProgramRunner;
  private readonly schedule: Schedule;

  constructor(runner: ProgramRunner, schedule: Schedule) {
    this.runner = runner;
    this.schedule = schedule;
  }

  next(): Promise<RealRun | undefined> {
    const { runner, schedule } = this;
    this.script ??= scriptFor(runner, schedule);
    const script = this.attempts % 4 < 2 ? inOrderOfEffects(this.script, schedule) : this.script;
    return runWith(runner, aimedPlan(script, this.attempts++));
  }
}

/** Aims runs at the orders that have not been seen yet, and after that disturbs runs at random. */
export class Provoker {
  private readonly runner: ProgramRunner;
  private readonly unseen: Set<Target>;
  private readonly targets: number;
  private calls: readonly CallKind[] = [];

  constructor(
    runner: ProgramRunner,
    orders: readonly PossibleOrder[],
    seen: readonly RecordedOrder[],
  ) {
    this.runner = runner;
    this.unseen = new Set(
      orders.map((order) => ({ order, runs: new AimedRuns(runner, order.schedule) })),
    );
    this.targets = this.unseen.size;
    this.tickOff(seen);
  }

  /** How many of the orders have been seen. */
  get shown(): number {
    return this.targets - this.unseen.size;
  }

  get done(): boolean {
    return this.unseen.size === 0;
  }

  /** Goes on until each order has been seen, or has been aimed at this many times. */
  chase(attemptsEach: number, limit = Number.POSITIVE_INFINITY): Promise<RealRun[]> {
    return this.take(limit, () =>
      [...this.unseen.values()].every(({ runs }) => runs.attempts >= attemptsEach),
    );
  }

  /** Makes up to this many attempts. One that the preload abandons gives no run. */
  async take(attempts: number, enough: () => boolean = () => false): Promise<RealRun[]> {
    const runs: RealRun[] = [];
    let started = 0;
    const work = async (): Promise<void> => {
      while (started++ < attempts && !enough()) {
        const run = await this.attempt();
        if (run) runs.push(run);
      }
    };
    // A run that needs whole milliseconds to itself does better with a core to spare.
    await Promise.all(Array.from({ length: Math.max(1, CORES - 1) }, work));
    return runs;
  }

  private async attempt(): Promise<RealRun | undefined> {
    const [target] = [...this.unseen].sort((a, b) => a.runs.attempts - b.runs.attempts);
    const run = await (target?.runs.next() ?? runWith(this.runner, blindPlan(this.calls)));
    if (run === undefined) return undefined;
    this.calls = run.report?.calls ?? [];
    this.tickOff([run]);
    return run;
  }

  private tickOff(seen: readonly RecordedOrder[]): void {
    const isSeen = isAmong(seen);
    for (const target of this.unseen) if (isSeen(target.order)) this.unseen.delete(target);
  }
}
