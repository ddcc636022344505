import { NO_TASK, type TaskId, type TraceEvent } from '../core/trace.ts';
import type { Outline } from '../language/index.ts';
import type { CallbackStory, Story } from './analysis.ts';
import { logStories } from './obstacles.ts';
import { type Task, Tasks } from './tasks.ts';

export interface StorySubject {
  readonly outline: Outline;
  readonly drainsBetweenCallbacks: boolean;
}

/** Reads off a trace who printed each line, who queued whom, and what kept other lines back. */
export function storyOf(order: number, trace: readonly TraceEvent[], subject: StorySubject): Story {
  const tasks = new Tasks(trace, subject.drainsBetweenCallbacks);
  const { byId, printed, end } = tasks;
  const kept = new Set<TaskId>();
  for (const { task } of printed) {
    for (let id = task; byId.has(id) && !kept.has(id); id = byId.get(id)?.parent ?? NO_TASK) {
      kept.add(id);
    }
  }
  const ids = [...kept].sort((a, b) => a - b);
  const indexOf = new Map(ids.map((id, index) => [id, index]));
  return {
    order,
    printedBy: printed.map(({ task }) => indexOf.get(task) ?? -1),
    printedOn: printed.map(({ line }) => line),
    callbacks: ids.map((id) => callbackStory(byId.get(id) as Task, indexOf)),
    logs: logStories(subject.outline, trace, tasks),
    ...(end && { end }),
  };
}

function callbackStory(task: Task, indexOf: ReadonlyMap<TaskId, number>): CallbackStory {
  const { details, line, parent, queuedIn, queuedAt, startedAt = 0, circumstances } = task;
  const { queue, api, internal, delay, deadline, event } = details;
  const story: CallbackStory = {
    ...{ queue, api, internal: internal || undefined, delay, deadline, event, line },
    ...{ queuedBy: indexOf.get(parent), queuedIn, queuedAt, startedAt, ...circumstances },
  };
  // As it will be once it has been stored.
  return JSON.parse(JSON.stringify(story));
}
