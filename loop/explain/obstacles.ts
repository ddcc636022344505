/** Finds what kept a run from each `console.log` that it never came to. */
import type { Offset, TraceEvent } from '../core/trace.ts';
import type { FunctionGate, LogCall, Outline, StatementGate } from '../language/index.ts';
import { type LogStory, labelOf, type Obstacle } from './analysis.ts';
import { type ControlFlow, controlFlowOf, type TracedCall } from './control-flow.ts';
import type { Tasks } from './tasks.ts';

/** Stories are stored, so a program with more such calls than this has none explained. */
const MAX_LOGS = 40;

/** The calls that can explain a line which is not printed: those not reached, and those that vary. */
export function logStories(
  outline: Outline,
  trace: readonly TraceEvent[],
  tasks: Tasks,
): LogStory[] {
  const obstacles = new Obstacles(outline, trace, tasks);
  const logs = outline.logCalls.flatMap((call): LogStory[] => {
    const { line, shapes } = call;
    const obstacle = obstacles.before(call);
    if (obstacle) return [{ line, shapes, obstacle }];
    return shapes.flat().length > 1 ? [{ line, shapes }] : [];
  });
  return logs.length > MAX_LOGS ? [] : logs;
}

const UNKNOWN: Obstacle = { kind: 'unknown' };

const isIn = (span: FunctionGate['head'], offset: Offset | undefined): boolean =>
  offset !== undefined && span.start <= offset && offset < span.end;

class Obstacles {
  private readonly outline: Outline;
  private readonly flow: ControlFlow;
  private readonly tasks: Tasks;
  private readonly subscriptions: Extract<TraceEvent, { type: 'subscribed' }>[];

  constructor(outline: Outline, trace: readonly TraceEvent[], tasks: Tasks) {
    this.outline = outline;
    this.flow = controlFlowOf(trace);
    this.tasks = tasks;
    this.subscriptions = trace.filter((event) => event.type === 'subscribed');
  }

  /** Undefined if the run came to its statement. Otherwise the outermost gate that stayed shut. */
  before({ gates }: LogCall): Obstacle | undefined {
    const { reached, calls } = this.flow;
    const lastReached = gates.findLastIndex(
      (gate) => gate.kind === 'statement' && reached.has(gate.offset),
    );
    let ownCalls = calls.filter(({ owner }) => owner === undefined);
    let statement: Offset | undefined;
    for (const [index, gate] of gates.entries()) {
      if (gate.kind === 'statement') {
        if (index > lastReached) return this.beforeStatement(gate, ownCalls);
        statement = gate.offset;
        continue;
      }
      const inner = calls.filter(({ owner }) => isIn(gate.head, owner));
      if (inner.length === 0 && index > lastReached) {
        const stopped = ownCalls.filter((call) => call.statement === statement);
        return this.beforeCallback(gate) ?? this.uncalled(gate, stopped);
      }
      [ownCalls, statement] = [inner, undefined];
    }
    return undefined;
  }

  private beforeStatement(gate: StatementGate, ownCalls: readonly TracedCall[]): Obstacle {
    const { offset, earlier, guard } = gate;
    const furthest = earlier.findLast((each) => this.flow.reached.has(each));
    if (furthest === undefined) return guard ? this.behindGuard(guard) : UNKNOWN;
    for (const { statement = -1, how, line } of ownCalls) {
      if (!isIn({ start: furthest, end: offset }, statement)) continue;
      // A call that runs off its end "returns" too, from wherever it last was.
      const isFallingOff = how === 'return' && !this.outline.returnStatements.has(statement);
      if (how && !isFallingOff) return { kind: how, line };
    }
    return UNKNOWN;
  }

  private behindGuard({ line, tried }: NonNullable<StatementGate['guard']>): Obstacle {
    if (!tried) return { kind: 'branch', line };
    const elsewhere = this.flow.calls.find(({ owner, escaped }) => escaped && isIn(tried, owner));
    return { kind: 'catch', line, ...(elsewhere && { thrownOn: elsewhere.line }) };
  }

  /** What became of a function that was handed to Node, or to a promise. */
  private beforeCallback({ head }: FunctionGate): Obstacle | undefined {
    const tasks = [...this.tasks.byId.values()];
    // A refreshed timer is cancelled and queued again, so it is the last that tells.
    const task = tasks.findLast(({ details }) => isIn(head, details.callback));
    if (task) {
      const place = { api: task.details.api, line: task.line };
      if (task.startedAt !== undefined) return UNKNOWN;
      if (task.cancelledOn !== undefined)
        return { kind: 'cleared', ...place, clearedOn: task.cancelledOn };
      if (task.isAfterEnd) return { kind: 'too-late', ...place };
      if (this.tasks.end) return { kind: 'waiting', ...place };
      return task.unreferenced ? { kind: 'unreferenced', ...place } : UNKNOWN;
    }
    const passing = tasks.find(({ details }) => isIn(head, details.passedOver));
    if (passing?.details.outcome)
      return { kind: passing.details.outcome, api: passing.details.api, line: passing.line };
    const pending = this.subscriptions.find(({ callbacks }) =>
      callbacks.some((callback) => isIn(head, callback)),
    );
    return pending && { kind: 'pending', api: pending.api, line: labelOf(pending) };
  }

  /** `stopped` are the calls whose last statement is the one in which the function is written. */
  private uncalled({ line }: FunctionGate, stopped: readonly TracedCall[]): Obstacle {
    const thrower = stopped.find(({ how }) => how === 'throw');
    return thrower ? { kind: 'throw', line: thrower.line } : { kind: 'uncalled', line };
  }
}
