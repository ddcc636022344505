/** Wrong models of ticks, microtasks and promises. */
import type { Microtask, MicrotaskQueue, Origin } from '../../language/base/microtasks.ts';
import type { SimulatedNode } from '../../node/simulated-node.ts';
import { interceptExecutors, type WrongModel, wrap } from './model.ts';

type Route = (run: () => void) => void;

function microtasksOf(node: SimulatedNode): MicrotaskQueue {
  return node.language.microtasks as MicrotaskQueue;
}

/** Sends some microtasks elsewhere. Wrong models are run traced, so each job has its origin. */
function divertJobs(node: SimulatedNode, matches: (origin: Origin) => boolean, route: Route): void {
  wrap(microtasksOf(node), 'enqueue', (enqueue) => (job, origin) => {
    if (origin && matches(origin)) route(() => job.run());
    else enqueue(job, origin);
  });
}

function divertTicks(node: SimulatedNode, route: Route): void {
  wrap(node.ticks, 'push', (push) => (callback, args = [], internalApi) => {
    if (internalApi) push(callback, args, internalApi);
    else route(() => Reflect.apply(callback, undefined, args));
  });
}

function afterEachJob(
  node: SimulatedNode,
  matches: (origin?: Origin) => boolean,
  then: () => void,
): void {
  wrap(microtasksOf(node), 'enqueue', (enqueue) => (job: Microtask, origin) => {
    const run = (): void => {
      job.run();
      then();
    };
    enqueue(matches(origin) ? { next: undefined, context: job.context, run } : job, origin);
  });
}

const runTicks = (node: SimulatedNode) => (): void => void node.ticks.run(node.limits.jobsPerDrain);
const nextTurn =
  (node: SimulatedNode): Route =>
  (run) =>
    node.timers.setImmediate(run);
const atOnce: Route = (run) => run();
/** The jobs of Node's own loader, one of which is a module's body. */
const isLoaderJob = (origin?: Origin): boolean => origin?.api === 'microtask';
const isAwait = ({ api }: Origin): boolean => api === 'await';

export const QUEUE_MODELS: readonly WrongModel[] = [
  {
    id: 'microtasks-wait-for-phase',
    settings: (profile) => ({
      profile: { ...profile, runtime: { ...profile.runtime, drainsBetweenCallbacks: false } },
    }),
  },
  {
    id: 'module-is-like-script',
    rewire: (node) => afterEachJob(node, isLoaderJob, runTicks(node)),
  },
  { id: 'tick-always-first', rewire: (node) => afterEachJob(node, () => true, runTicks(node)) },
  {
    id: 'promises-before-ticks',
    rewire: (node) =>
      wrap(node.ticks, 'run', (run) => (allowance) => {
        node.language.microtasks.drain();
        return run(allowance);
      }),
  },
  {
    id: 'ticks-are-microtasks',
    rewire: (node) => divertTicks(node, (run) => node.language.queueMicrotask(run)),
  },
  { id: 'tick-is-next-turn', rewire: (node) => divertTicks(node, nextTurn(node)) },
  {
    id: 'returned-promise-is-free',
    rewire: (node) =>
      divertJobs(
        node,
        ({ api, internal }) => api === 'adopt' || (api === 'finally' && internal),
        atOnce,
      ),
  },
  {
    id: 'then-outranks-await',
    settings: (profile) => ({
      profile: { ...profile, language: { ...profile.language, awaitWrapsPromises: true } },
    }),
  },
  {
    // Ticks run when the microtask queue is empty, which is just what this belief expects of await.
    id: 'then-outranks-await',
    rewire: (node) =>
      divertJobs(node, isAwait, (run) =>
        node.language.enqueueInternal(() => node.defer(run, 'await')),
      ),
  },
  { id: 'await-turns-the-loop', rewire: (node) => divertJobs(node, isAwait, nextTurn(node)) },
  {
    id: 'executor-is-deferred',
    rewire: (node) => interceptExecutors(node, (execute) => node.language.queueMicrotask(execute)),
  },
  { id: 'settled-is-synchronous', rewire: (node) => divertJobs(node, isAwait, atOnce) },
  {
    id: 'settled-is-synchronous',
    rewire: (node) =>
      divertJobs(node, (origin) => !isLoaderJob(origin) && origin.api !== 'queueMicrotask', atOnce),
  },
  {
    id: 'one-queue',
    rewire: (node) => {
      const inLine: Route = (run) => node.timers.setTimeout(run);
      divertTicks(node, inLine);
      divertJobs(node, (origin) => !isLoaderJob(origin), inLine);
      Object.assign(node.timers, {
        setImmediate: (...[callback, ...args]: Parameters<typeof node.timers.setImmediate>) =>
          node.timers.setTimeout(callback, 0, ...args),
        clearImmediate: node.timers.clearTimeout,
      });
    },
  },
];
