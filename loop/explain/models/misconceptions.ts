/** Wrong mental models. Their ids are stored in evidence and in learners' progress: never rename one. */
const LIST = [
  {
    id: 'microtasks-wait-for-phase',
    title: 'Microtasks wait until the phase is over',
    text: 'This is what Node 10 printed: microtasks waited for the phase to end. Since Node 11, ticks and microtasks run after every single callback.',
    lesson: 'ticks-and-microtasks',
    passage: 'the-drain',
  },
  {
    id: 'module-is-like-script',
    title: 'The file extension cannot change the order',
    text: "This is what the same lines print as CommonJS. An ES module's body runs inside a microtask, so its promise jobs go ahead of its ticks.",
    lesson: 'modules-and-errors',
    passage: 'the-same-lines-as-a-module',
  },
  {
    id: 'tick-always-first',
    title: 'nextTick always beats a promise',
    text: 'This is the order if a tick could cut in between microtasks. It cannot: once the microtask queue is running, it runs until it is empty.',
    lesson: 'ticks-and-microtasks',
    passage: 'a-turn-not-a-priority',
  },
  {
    id: 'promises-before-ticks',
    title: 'Promise jobs go ahead of ticks',
    text: 'This is the order if promise jobs ran before ticks. After a script or a callback, Node empties the tick queue first.',
    lesson: 'ticks-and-microtasks',
    passage: 'the-drain',
  },
  {
    id: 'ticks-are-microtasks',
    title: 'Ticks and promise jobs share a queue',
    text: 'This is the order if nextTick were just another microtask. Node keeps a queue of its own for ticks, and empties each queue in turn.',
    lesson: 'ticks-and-microtasks',
    passage: 'the-drain',
  },
  {
    id: 'tick-is-next-turn',
    title: 'nextTick means the next turn of the loop',
    text: 'This is the order if nextTick were setImmediate by another name. Ticks, even those queued by ticks, all run before the loop moves on.',
    lesson: 'ticks-and-microtasks',
    passage: 'starvation',
  },
  {
    id: 'returned-promise-is-free',
    title: 'Returning a promise is the same as returning its value',
    text: 'This is the order if every link of a chain cost one job. Adopting a returned promise costs two more, and so does finally.',
    lesson: 'promises',
    passage: 'rule-3-adopting-a-promise-costs-two-more',
  },
  {
    id: 'then-outranks-await',
    title: 'then callbacks outrank await',
    text: 'This is the order if await were slower than then, as it was on Node 10. Both use one queue, and awaiting a settled promise takes one job.',
    lesson: 'promises',
    passage: 'rule-2-await-is-a-then',
  },
  {
    id: 'await-turns-the-loop',
    title: 'await lets the event loop turn',
    text: 'This is the order if await gave timers and I/O a turn. Awaiting something that has settled gives way only to other microtasks.',
    lesson: 'promises',
    passage: 'rule-2-await-is-a-then',
  },
  {
    id: 'executor-is-deferred',
    title: "A promise's executor runs later",
    text: 'This is the order if the function given to new Promise were queued. It runs at once; only then callbacks wait.',
    lesson: 'promises',
    passage: 'rule-1-a-job-is-queued-when-the-promise-settles',
  },
  {
    id: 'settled-is-synchronous',
    title: 'A settled promise calls back at once',
    text: 'This is the order if then and await went straight on when the value is ready. They always wait for the microtask queue.',
    lesson: 'promises',
    passage: 'rule-2-await-is-a-then',
  },
  {
    id: 'zero-timer-goes-first',
    title: 'A zero timeout always beats an immediate',
    text: 'This is the order if a zero timeout always came before an immediate. The loop is a cycle: from an I/O or timer callback it reaches check first.',
    lesson: 'races',
    passage: 'the-same-lines-with-one-answer',
  },
  {
    id: 'immediate-goes-first',
    title: 'An immediate always beats a timer',
    text: 'This is the order if setImmediate lived up to its name. It waits for the check phase, and timers that are already due can come before that.',
    lesson: 'races',
    passage: 'the-famous-one',
  },
  {
    id: 'one-queue',
    title: 'There is one callback queue',
    text: 'This is the order if everything shared one first-in, first-out queue. Ticks and promise jobs have their own, which are emptied before any timer runs.',
    lesson: 'the-loop',
    passage: 'between-any-two-callbacks',
  },
  {
    id: 'timers-are-sorted',
    title: 'Timers are strictly sorted by delay or by deadline',
    text: 'This is the order if all timers were sorted in one line. A delay counts from when its timer starts, and Node runs every due timer of one delay before it looks at the next.',
    lesson: 'timers',
    passage: 'a-heap-and-lists',
  },
  {
    id: 'delay-as-written',
    title: 'The delay is taken as written',
    text: 'This is the order if delays were used as given. Anything below 1 or above 2147483647 becomes 1 ms, and fractions are dropped.',
    lesson: 'timers',
    passage: 'the-delay-is-coerced',
  },
  {
    id: 'interval-keeps-to-grid',
    title: 'An interval keeps to a fixed grid',
    text: 'This is the order if an interval made up for lost time. Each round counts from when the last one really began.',
    lesson: 'timers',
    passage: 'intervals-drift',
  },
  {
    id: 'read-is-one-event',
    title: 'readFile is one I/O event',
    text: 'This is the order if a read took one trip to the pool. Before Node 26 it is open, stat, read and close, each in an iteration of its own.',
    lesson: 'thread-pool',
    passage: 'one-call-can-be-several-trips',
  },
  {
    id: 'jobs-finish-in-order',
    title: 'Pool jobs finish in the order in which they were started',
    text: 'This is the order if the pool did one job at a time. Jobs run on several threads, and call back as they finish.',
    lesson: 'thread-pool',
    passage: 'where-order-stops-holding',
  },
  {
    id: 'close-is-close-phase',
    title: 'Every close event belongs to the close phase',
    text: "This is the order if a server's close event waited for the close phase. A socket's does; a server's is emitted from a tick.",
    lesson: 'check-and-close',
    passage: 'where-that-stops-holding',
  },
  {
    id: 'anything-keeps-alive',
    title: 'Whatever is still waiting keeps the process alive',
    text: "This is the order if Node waited for every promise and timer. Only ref'd timers, handles and requests keep the loop going; a pending promise does not.",
    lesson: 'the-loop',
    passage: 'what-keeps-it-alive',
  },
  {
    id: 'handler-is-in-time',
    title: 'A handler around or after the code gets its error',
    text: "This is the order if any handler sufficed. A callback's exception has a stack of its own, and a rejection is reported as soon as ticks and microtasks run out.",
    lesson: 'modules-and-errors',
    passage: 'an-exception-has-only-its-own-stack',
  },
  {
    id: 'events-are-queued',
    title: 'Events wait for their listeners',
    text: 'This is the order if emitted events were queued. emit calls the listeners that are there at that instant, and keeps nothing.',
    lesson: 'ticks-and-microtasks',
    passage: 'what-nexttick-is-for',
  },
  {
    id: 'one-right-answer',
    title: 'A program has one right order',
    text: 'That order is one of several. Whether a timer is due, or which job finishes first, can differ from run to run.',
    lesson: 'races',
    passage: 'the-famous-one',
  },
] as const;

export type MisconceptionId = (typeof LIST)[number]['id'];

export interface Misconception {
  readonly id: MisconceptionId;
  readonly title: string;
  /** Names the belief, then corrects it. */
  readonly text: string;
  /** A lesson's slug. */
  readonly lesson: string;
  /** The anchor of the heading, in that lesson, under which it is refuted. */
  readonly passage: string;
}

/** Where several print one answer, the earliest here is named. */
export const MISCONCEPTIONS: readonly Misconception[] = LIST;
