/**
 * Why one callback runs before another: the rules of the loop, in words, each with its lesson. A rule
 * is given only where the story shows that it applies.
 */
import type { Phase, Queue, Stage } from '../core/trace.ts';
import type { CallbackStory } from './analysis.ts';

export interface Rule {
  readonly text: string;
  /** A lesson's slug. */
  readonly lesson: string;
}

const JOBS = 'ticks-and-microtasks';
const ERRORS = 'modules-and-errors';

const PHASE_OF: Partial<Record<Queue, Phase>> = {
  timer: 'timers',
  pending: 'pending',
  poll: 'poll',
  immediate: 'check',
  close: 'close',
};
const LESSON_OF: Record<Queue, string> = {
  main: 'the-loop',
  process: ERRORS,
  tick: JOBS,
  microtask: JOBS,
  timer: 'timers',
  pending: 'pending-idle-prepare',
  poll: 'poll',
  immediate: 'check-and-close',
  close: 'check-and-close',
};
const CYCLE: readonly Stage[] = ['pending', 'poll', 'check', 'close', 'timers'];

export const lessonOn = ({ queue }: CallbackStory): string => LESSON_OF[queue];

/** Whatever led to `second` had already started when `first` did, or is `first`. */
export function ruleFor(
  first: CallbackStory,
  second: CallbackStory,
  callbacks: readonly CallbackStory[],
): Rule | undefined {
  const parent = callbacks[second.queuedBy ?? -1];
  if (second.queue === 'process') return listenerWaitsRule(first, second);
  if (parent === first || first.queue === 'main') {
    const how = second.queue === 'microtask' ? ', itself or by settling a promise,' : '';
    const text = `Running code is never interrupted: what it queues${how} waits until it has finished.`;
    return { text, lesson: 'the-loop' };
  }
  if (first.queue === 'process') return listenerFirstRule(first, second);
  if (second.queuedAt > first.startedAt) return undefined;
  if (first.queue === second.queue) return sameQueueRule(first, second);
  if (first.queue === 'tick' && second.queue === 'microtask') {
    const text =
      'Node empties the tick queue, with any ticks that join it meanwhile, before it turns to the microtask queue.';
    return { text, lesson: JOBS };
  }
  if (first.queue === 'microtask' && second.queue === 'tick') return microtaskFirstRule(parent);
  if (isJob(first)) {
    const text = `Ticks and microtasks wait for no phase: Node runs them all, and any that they queue, before it goes on to this callback of the ${PHASE_OF[second.queue]} phase.`;
    return { text, lesson: JOBS };
  }
  return isJob(second) ? skippedDrainRule(first) : phaseRule(first, second);
}

export function isJob({ queue }: CallbackStory): boolean {
  return queue === 'tick' || queue === 'microtask';
}

/** Why Node had not yet called the listeners of `second`. */
function listenerWaitsRule(first: CallbackStory, second: CallbackStory): Rule | undefined {
  const { event, reports } = second;
  if (event === 'exit') {
    return { text: "Node emits 'exit' only when the process is about to end.", lesson: 'the-loop' };
  }
  if (event === 'beforeExit') {
    const text = "Node emits 'beforeExit' each time that the loop runs out of work, and only then.";
    return { text, lesson: 'the-loop' };
  }
  if (reports === 'rejection') {
    const text =
      first.reports === 'rejection'
        ? 'Node reports unhandled rejections in the order in which the promises were rejected.'
        : 'Node reports an unhandled rejection only once the running code has ended, and ticks and microtasks have run out.';
    return { text, lesson: ERRORS };
  }
  if (reports === undefined) return undefined;
  const text =
    'Node hears of an exception only once it has been thrown, and nothing has caught it.';
  return { text, lesson: ERRORS };
}

function listenerFirstRule({ reports }: CallbackStory, second: CallbackStory): Rule | undefined {
  if (reports === 'exception') {
    const text =
      'Node calls these listeners as soon as an uncaught exception reaches it, ahead of whatever is queued.';
    return { text, lesson: ERRORS };
  }
  if (reports === undefined) return undefined;
  const text = isJob(second)
    ? 'Node reports all the unhandled rejections that it has found before it runs what their listeners queue.'
    : `Node reports an unhandled rejection as soon as ticks and microtasks have run out, before it goes on to this callback of the ${PHASE_OF[second.queue]} phase.`;
  return { text, lesson: ERRORS };
}

function skippedDrainRule({ skippedDrain }: CallbackStory): Rule | undefined {
  if (skippedDrain === 'exception') {
    const text =
      'Ticks and microtasks would have run before this callback, but an uncaught exception made Node skip them, so they wait until after it.';
    return { text, lesson: ERRORS };
  }
  const text =
    'Before version 11, Node ran a whole batch of timers or immediates before any tick or microtask.';
  return skippedDrain && { text, lesson: JOBS };
}

function microtaskFirstRule(tickQueuedBy: CallbackStory | undefined): Rule {
  if (tickQueuedBy?.api === 'ES module') {
    const text =
      'The body of an ES module itself runs as a microtask, and the microtask queue is emptied before Node looks at ticks again.';
    return { text, lesson: ERRORS };
  }
  const text =
    'The microtask queue was already being emptied, and it runs until it is empty. Only then does Node return to the ticks.';
  return { text, lesson: JOBS };
}

function sameQueueRule(first: CallbackStory, second: CallbackStory): Rule | undefined {
  const lesson = lessonOn(first);
  const wasQueuedFirst = first.queuedAt < second.queuedAt;
  switch (first.queue) {
    case 'timer':
      return timerRule(first, second);
    case 'poll':
      return pollRule(first, second);
    case 'close':
      return wasQueuedFirst
        ? undefined
        : { text: 'Close callbacks run last in, first out.', lesson };
    case 'microtask': {
      const text =
        'Microtasks run in the order in which they were queued. A `then` or an `await` joins the queue only once its promise has settled.';
      return { text, lesson: 'promises' };
    }
    default: {
      const text = `The ${first.queue} queue is first in, first out.`;
      return wasQueuedFirst ? { text, lesson } : undefined;
    }
  }
}

function timerRule(first: CallbackStory, second: CallbackStory): Rule | undefined {
  const { delay, listExpiry, deadline: due = 0 } = first;
  const otherDue = second.deadline ?? 0;
  const rule = (text: string): Rule => ({ text, lesson: 'timers' });
  if (delay === second.delay) {
    const coerced = delay === 1 ? ' (any delay below 1 ms, or too large, becomes 1 ms)' : '';
    return rule(
      `Both wait ${delay} ms${coerced}, and timers with one delay fire in the order in which they were started, or last restarted.`,
    );
  }
  if (due < otherDue) {
    return rule(
      `A delay counts from when its timer is started: the first is due at ${due} ms and the second at ${otherDue} ms.`,
    );
  }
  if (listExpiry === undefined) return undefined;
  return rule(
    listExpiry < due
      ? `Both are due by then. Node keeps one list for each delay, and the ${delay} ms list came up first, at ${listExpiry} ms. Node runs every due timer in it before it looks at the ${second.delay} ms list.`
      : `Both are due at ${due} ms. Node keeps one list for each delay, and the list that has had that deadline for longer goes first.`,
  );
}

function pollRule(first: CallbackStory, second: CallbackStory): Rule | undefined {
  if (first.trips === undefined || second.trips === undefined) {
    if (!first.ran || !second.ran) return undefined;
    const text =
      first.ran.at === second.ran.at
        ? 'One poll finds both ready, and calls back in the order in which the kernel reports them.'
        : 'Poll calls back only for I/O that is ready, and the second is not reported until a later poll.';
    return { text, lesson: 'poll' };
  }
  const waited = second.waitedForThread ? `, and ${second.api} had to wait for a free thread` : '';
  const text =
    second.trips > first.trips
      ? `${tripsOf(second)}, and ${first.api} takes ${first.trips}.`
      : `Pool jobs call back in the order in which they finish${waited}.`;
  return { text, lesson: 'thread-pool' };
}

const tripsOf = ({ api, trips }: CallbackStory): string =>
  `${api} takes ${trips} trips to the thread pool, at most one in each iteration`;

function phaseRule(first: CallbackStory, second: CallbackStory): Rule | undefined {
  const { ran, lookAtTimers } = first;
  if (ran === undefined) return undefined;
  if (second.queue === 'poll') return awaitsPollRule(ran.stage, second);
  const { deadline } = second;
  if (deadline === undefined) return cycleRule(first, ran, second);
  const isDue = deadline <= ran.time;
  if (lookAtTimers === undefined || lookAtTimers.at <= second.queuedAt) {
    const rule = cycleRule(first, ran, second);
    const even = ' The loop does not skip ahead to a timer, even one that is due.';
    return rule && isDue ? { ...rule, text: rule.text + even } : rule;
  }
  if (deadline <= lookAtTimers.time) return undefined;
  const text = isDue
    ? `The timer was not yet due when the loop last looked at its timers, and the ${ran.stage} phase comes before it looks again.`
    : `The timer is not due until ${deadline} ms, and the loop does not wait for it while it has other work.`;
  return { text, lesson: 'timers' };
}

function awaitsPollRule(stage: Stage, second: CallbackStory): Rule {
  const { api, trips } = second;
  if (trips === undefined) {
    const text = `I/O calls back only once a poll finds it ready, and this ${stage} phase comes before that.`;
    return { text, lesson: 'poll' };
  }
  const text =
    trips > 1
      ? `${tripsOf(second)}, and this ${stage} phase comes before the last is back.`
      : `${api} calls back in the first poll after its thread has finished, and this ${stage} phase comes before that.`;
  return { text, lesson: 'thread-pool' };
}

/** Both were ready for their phases, and the loop came to that of `first` sooner. */
function cycleRule(
  first: CallbackStory,
  { stage, at }: NonNullable<CallbackStory['ran']>,
  second: CallbackStory,
): Rule | undefined {
  const other = PHASE_OF[second.queue] as Phase;
  const lesson = lessonOn(first);
  const { queuedIn, queuedAt } = first.queuedAt > second.queuedAt ? first : second;
  if (queuedAt >= at) {
    return { text: `The loop finishes the ${stage} phase before it moves on to ${other}.`, lesson };
  }
  const isStart = queuedIn === 'startup' || queuedIn === 'exit';
  if (isStart && stage === 'timers') {
    return { text: 'The loop begins by running the timers that are already due.', lesson: 'races' };
  }
  if (queuedIn === 'poll' && stage === 'pending') {
    const text = `Straight after poll, and so before ${other}, the loop runs its pending callbacks again.`;
    return second.ran?.stage === 'pending' || other === 'pending' ? undefined : { text, lesson };
  }
  const stepsTo = (phase: Stage): number =>
    (CYCLE.indexOf(phase) - CYCLE.indexOf(queuedIn) - 1 + CYCLE.length) % CYCLE.length;
  if (stepsTo(stage) >= stepsTo(other)) return undefined;
  const ready = stage === 'poll' ? ' The I/O is ready in time for that poll.' : '';
  const from = isStart ? 'the start' : `the ${queuedIn} phase`;
  const waits =
    queuedIn === other && other === 'check'
      ? ' An immediate that is set during the check phase waits for the next iteration.'
      : '';
  const text = `The loop goes round pending, poll, check, close, timers. From ${from}, it reaches ${stage} before ${other}.${ready}${waits}`;
  return { text, lesson: stage === 'check' && other === 'timers' ? 'races' : lesson };
}
