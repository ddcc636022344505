/**
 * A trace in the making. Real Node tells of a promise's or a handle's callback only as it starts, so
 * the event that queues it is put in afterwards, at the moment to which it belongs.
 */
import {
  type Happening,
  NO_TASK,
  type TaskDetails,
  type TraceEvent,
} from '../../../loop/core/trace.ts';

/** A line of the program, and what it called there. */
export interface CallingLine {
  readonly file?: string;
  readonly line: number;
  readonly api?: string;
}

export interface DraftTask {
  details: TaskDetails;
  readonly origin: CallingLine | undefined;
}

type TaskHappening = { readonly type: 'queued' | 'cancelled' | 'started' | 'finished' };

interface Entry {
  readonly happening: Happening | (TaskHappening & { readonly cutShort?: 'throw' | 'exit' });
  readonly task?: DraftTask;
  readonly origin?: CallingLine;
  readonly cause?: DraftTask;
}

export interface Moment {
  readonly index: number;
  readonly time: number;
  readonly entries: Entry[];
}

/** Numbers the tasks in the order in which they were queued. */
export function eventsOf(moments: readonly Moment[]): TraceEvent[] {
  const numbers = new Map<DraftTask | undefined, number>();
  return moments.flatMap(({ time, entries }) =>
    entries.map(({ happening, task, origin, cause }) => {
      const isQueued = happening.type === 'queued';
      if (isQueued) numbers.set(task, numbers.size + 1);
      return {
        ...happening,
        ...(task && { task: numbers.get(task) }),
        ...(isQueued && task?.details),
        time,
        ...(origin?.file && { file: origin.file }),
        line: origin?.line ?? 0,
        cause: numbers.get(cause) ?? NO_TASK,
      } as TraceEvent;
    }),
  );
}
