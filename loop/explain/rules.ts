/** Why one callback runs before another: the rules of the loop, in words, each with its lesson. */
import type { Queue } from '../core/trace.ts';
import type { CallbackStory } from './analysis.ts';

export interface Rule {
  readonly text: string;
  /** A lesson's slug. */
  readonly lesson: string;
}

const JOBS = 'ticks-and-microtasks';

const PHASE_OF: Partial<Record<Queue, string>> = {
  timer: 'timers',
  pending: 'pending',
  poll: 'poll',
  immediate: 'check',
  close: 'close',
};
const LESSON_OF: Partial<Record<Queue, string>> = {
  timer: 'timers',
  pending: 'pending-idle-prepare',
  poll: 'poll',
  immediate: 'check-and-close',
  close: 'check-and-close',
};

/** `second` was already queued, or was queued by `first`, when `first` ran. */
export function ruleFor(
  first: CallbackStory,
  second: CallbackStory,
  callbacks: readonly CallbackStory[],
): Rule {
  if (first.queue === 'process' || second.queue === 'process') return processRule(first);
  if (second.queuedAt > first.startedAt || first.queue === 'main') {
    const text = 'Running code is never interrupted: what it queues waits until it has finished.';
    return { text, lesson: 'the-loop' };
  }
  if (first.queue === second.queue) return sameQueueRule(first, second);
  if (first.queue === 'tick' && second.queue === 'microtask') {
    const text =
      'After each callback Node empties the tick queue first, and then the microtask queue.';
    return { text, lesson: JOBS };
  }
  if (first.queue === 'microtask' && second.queue === 'tick') {
    return microtaskFirstRule(callbacks[second.queuedBy ?? -1]);
  }
  if (isJob(first)) {
    const text = `Ticks and microtasks, and any that they queue, all run before the loop takes anything from the ${PHASE_OF[second.queue]} phase.`;
    return { text, lesson: JOBS };
  }
  if (isJob(second)) {
    const text =
      'No drain came between the two: an exception skips it, and Node 10 ran a whole batch of callbacks first.';
    return { text, lesson: 'modules-and-errors' };
  }
  return phaseRule(first, second);
}

function isJob({ queue }: CallbackStory): boolean {
  return queue === 'tick' || queue === 'microtask';
}

function processRule({ queue, api }: CallbackStory): Rule {
  const text =
    queue === 'process'
      ? `Node calls ${api} listeners itself, at once, without waiting for the queues.`
      : 'Node reports unhandled rejections only when ticks and microtasks have run out, and exits only when the loop has.';
  return { text, lesson: 'modules-and-errors' };
}

function microtaskFirstRule(tickQueuedBy: CallbackStory | undefined): Rule {
  if (tickQueuedBy?.queue === 'main') {
    const text =
      'The body of an ES module itself runs as a microtask, and the microtask queue is emptied before Node looks at ticks again.';
    return { text, lesson: 'modules-and-errors' };
  }
  const text =
    'The microtask queue was already being emptied, and it runs until it is empty. Only then does Node return to the ticks.';
  return { text, lesson: JOBS };
}

function sameQueueRule(first: CallbackStory, second: CallbackStory): Rule {
  switch (first.queue) {
    case 'timer':
      return { text: timerRule(first, second), lesson: 'timers' };
    case 'poll':
      return poolRule(first, second);
    case 'close':
      return { text: 'Close callbacks run last in, first out.', lesson: 'check-and-close' };
    case 'microtask': {
      const text =
        'Microtasks run in the order in which they were queued. A `then` or an `await` is queued when its promise settles, not when it is written.';
      return { text, lesson: 'promises' };
    }
    default: {
      const text = `The ${first.queue} queue is first in, first out.`;
      return { text, lesson: LESSON_OF[first.queue] ?? JOBS };
    }
  }
}

function timerRule(first: CallbackStory, second: CallbackStory): string {
  const [due, otherDue] = [first.deadline ?? 0, second.deadline ?? 0];
  if (first.delay === second.delay) {
    const coerced = first.delay === 1 ? ' (any delay below 1 ms, or too large, becomes 1 ms)' : '';
    return `Both wait ${first.delay} ms${coerced}, and timers with one delay fire in the order in which they were started.`;
  }
  if (due < otherDue) {
    return `A delay counts from when its timer is started: the first is due at ${due} ms and the second at ${otherDue} ms.`;
  }
  if (due === otherDue)
    return `Both are due at ${due} ms, and the list that has waited longer goes first.`;
  return `Both are overdue. Node keeps one list for each delay, and runs every due timer of the ${first.delay} ms list before it looks at the ${second.delay} ms list.`;
}

function poolRule(first: CallbackStory, second: CallbackStory): Rule {
  if (first.trips === undefined || second.trips === undefined) {
    return { text: 'Poll calls back in the order in which the kernel reports.', lesson: 'poll' };
  }
  const text =
    second.trips > first.trips
      ? `${second.api} takes ${second.trips} trips to the thread pool, at most one in each iteration, and ${first.api} takes ${first.trips}.`
      : 'Pool jobs call back in the order in which they finish, and a job cannot start until a thread is free.';
  return { text, lesson: 'thread-pool' };
}

function phaseRule(first: CallbackStory, second: CallbackStory): Rule {
  if (second.queue === 'poll' && second.trips !== undefined) {
    const text =
      second.trips > 1
        ? `${second.api} takes ${second.trips} trips to the thread pool, at most one in each iteration, so the ${PHASE_OF[first.queue]} phase comes round before it calls back.`
        : `${second.api} calls back in the first poll after its thread has finished, and the ${PHASE_OF[first.queue]} phase came before that.`;
    return { text, lesson: 'thread-pool' };
  }
  const [phase, otherPhase] = [PHASE_OF[first.queue], PHASE_OF[second.queue]];
  const { queuedIn } = first.queuedAt > second.queuedAt ? first : second;
  const nextIsTimers = queuedIn === 'startup' || queuedIn === 'check' || queuedIn === 'close';
  if (second.queue === 'timer' && (nextIsTimers || (second.delay ?? 0) > 1)) {
    const text = `The timer is not due until ${second.deadline} ms, and the loop does not wait for it while it has other work.`;
    return { text, lesson: 'timers' };
  }
  if (first.queue === 'timer' && queuedIn === 'startup') {
    const text = 'The loop begins by running the timers that are already due.';
    return { text, lesson: 'races' };
  }
  if (queuedIn === phase && first.queuedIn !== phase) {
    const text = `The ${phase} phase runs all of its callbacks that are ready before the loop moves on to ${otherPhase}.`;
    return { text, lesson: LESSON_OF[first.queue] ?? 'the-loop' };
  }
  const from = queuedIn === 'startup' ? 'the start' : `the ${queuedIn} phase`;
  const waits =
    queuedIn === otherPhase
      ? ' What is queued during its own phase waits for the next iteration.'
      : '';
  const text = `The loop goes round pending, poll, check, close, timers. From ${from}, it reaches ${phase} before ${otherPhase}.${waits}`;
  const isClassic = phase === 'check' && otherPhase === 'timers';
  return { text, lesson: isClassic ? 'races' : (LESSON_OF[first.queue] ?? 'the-loop') };
}
