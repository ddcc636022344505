/** Reads off a trace which of the program's code ran, and where each call of a function stopped. */

import type { Leaving, Offset, TraceEvent } from '../core/trace.ts';
import { type LineLabel, labelOf } from './analysis.ts';

/** One call of a function, or the top level, at the last place that it came to. */
export interface TracedCall {
  /** Undefined for the top level. */
  readonly owner: Offset | undefined;
  statement: Offset | undefined;
  line: LineLabel;
  /** Undefined while it runs, and for a top level that ran to its end. */
  how: Leaving | 'exit' | undefined;
  /** Its exception went straight to Node: the call was all that a task had on the stack. */
  escaped?: boolean;
}

export interface ControlFlow {
  readonly reached: ReadonlySet<Offset>;
  readonly calls: readonly TracedCall[];
}

export function controlFlowOf(trace: readonly TraceEvent[]): ControlFlow {
  const top: TracedCall = { owner: undefined, statement: undefined, line: 0, how: undefined };
  const [calls, stack] = [[top], [] as TracedCall[]];
  const reached = new Set<Offset>();
  /** Calls that paused at one line of one function cannot be told apart, and need not be. */
  const paused = new Map<string, TracedCall[]>();
  const pausedAt = (owner: Offset | undefined, line: LineLabel): TracedCall[] => {
    const key = `${owner} ${line}`;
    return paused.get(key) ?? (paused.set(key, []).get(key) as TracedCall[]);
  };
  let justThrew: TracedCall | undefined;
  let topLevelTask: number | undefined;

  for (const event of trace) {
    const line = labelOf(event);
    // Only the program's own top level is followed.
    const isAtTop =
      event.type === 'interrupted' || (event.type === 'stepped' && stack.length === 0);
    if (isAtTop && event.file !== undefined) continue;
    if (event.type === 'stepped') {
      reached.add(event.offset);
      Object.assign(stack.at(-1) ?? top, { statement: event.offset, line, how: undefined });
      if (stack.length === 0) topLevelTask = event.cause;
    } else if (event.type === 'called') {
      const resumed = event.resumed ? pausedAt(event.offset, line).pop() : undefined;
      const call = resumed ?? { owner: event.offset, statement: undefined, line, how: undefined };
      if (!resumed) calls.push(call);
      call.how = undefined;
      stack.push(call);
    } else if (event.type === 'returned') {
      const call = Object.assign(stack.pop() as TracedCall, { line, how: event.how });
      if (event.how === 'await' || event.how === 'yield') pausedAt(call.owner, line).push(call);
      justThrew = event.how === 'throw' ? call : undefined;
    } else if (event.type === 'interrupted') Object.assign(top, { line, how: event.how });
    else if (event.type === 'exitRequested') {
      for (const call of event.cause === topLevelTask ? [top, ...stack] : stack) call.how = 'exit';
    } else if (event.type === 'finished') {
      if (justThrew && event.cutShort === 'throw') justThrew.escaped = true;
      justThrew = undefined;
    }
  }
  return { reached, calls };
}
