import { NO_TASK, type Stage, type TaskId, type TraceEvent } from '../core/trace.ts';
import type { CallbackStory, NeverRan, Story } from './analysis.ts';

const MAX_NEVER_RAN = 3;

interface Task extends Omit<CallbackStory, 'queuedBy' | 'startedAt' | 'trips'> {
  readonly cause: TaskId;
  startedAt?: number;
  trips?: number;
  fate: NeverRan['because'];
}

/** Reads off a trace who printed each line, and who queued whom. */
export function storyOf(order: number, trace: readonly TraceEvent[]): Story {
  const tasks = readTasks(trace);
  const printers = printersOf(trace);
  const kept = new Set<TaskId>();
  for (const printer of printers) {
    for (let id = printer; tasks.has(id) && !kept.has(id); id = tasks.get(id)?.cause ?? NO_TASK) {
      kept.add(id);
    }
  }
  const ids = [...kept].sort((a, b) => a - b);
  const indexOf = new Map(ids.map((id, index) => [id, index]));
  const callbacks = ids.flatMap((id) => {
    const task = tasks.get(id);
    if (task === undefined) return [];
    const { cause, fate: _, startedAt = 0, ...details } = task;
    return { ...details, startedAt, ...(indexOf.has(cause) && { queuedBy: indexOf.get(cause) }) };
  });
  const printedBy = printers.map((id) => indexOf.get(id) ?? -1);
  return { order, printedBy, callbacks, neverRan: neverRan([...tasks.values()]) };
}

function readTasks(trace: readonly TraceEvent[]): Map<TaskId, Task> {
  const tasks = new Map<TaskId, Task>();
  let stage: Stage = 'startup';
  let position = 0;
  for (const event of trace) {
    if (event.type === 'phase') stage = event.phase;
    if (event.type === 'queued') {
      const { type: _, task, time: _time, ...details } = event;
      tasks.set(task, { ...details, queuedIn: stage, queuedAt: position++, fate: 'exit' });
    }
    const task = 'task' in event ? tasks.get(event.task) : undefined;
    if (task === undefined) continue;
    if (event.type === 'started') task.startedAt = position++;
    else if (event.type === 'cancelled') task.fate = 'cleared';
    else if (event.type === 'referenced') task.fate = event.referenced ? 'exit' : 'unreferenced';
    else if (event.type === 'jobSubmitted') task.trips = event.trip;
  }
  return tasks;
}

/** A line belongs to the task that began it. */
function printersOf(trace: readonly TraceEvent[]): TaskId[] {
  const printers: TaskId[] = [];
  let atLineStart = true;
  for (const event of trace) {
    if (event.type !== 'printed' || event.stream !== 'stdout') continue;
    for (const character of event.text) {
      if (atLineStart) printers.push(event.cause);
      atLineStart = character === '\n';
    }
  }
  return printers;
}

/** A refreshed timer is cancelled and queued again, so a line that ran at all is left out. */
function neverRan(tasks: readonly Task[]): NeverRan[] {
  const ran = new Set(tasks.filter((task) => task.startedAt !== undefined).map(placeOf));
  const left = tasks.filter((task) => !task.internal && task.line > 0 && !ran.has(placeOf(task)));
  const byPlace = new Map(left.map((task) => [placeOf(task), task]));
  return [...byPlace.values()]
    .slice(0, MAX_NEVER_RAN)
    .map(({ api, line, fate }) => ({ api, line, because: fate }));
}

function placeOf({ api, line }: Task): string {
  return `${api} ${line}`;
}
